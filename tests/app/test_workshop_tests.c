/* Test files in the workshop: a case opens there, and a scene is saved as a test. */
#include "headless/test_runner/suite.h"
#include "headless/test_runner/trial.h"
#include "rig.h"
#include "support/scratch.h"

#include <string.h>

const char RIG_NAME[] = "workshop_tests";

#define FILES "app_workshop_tests.files"
#define FLAGS "--window 960x540 --config " FILES "/settings.txt "

static const char CASES[] = "test A wall\n"
                            "for ball-speed 100 48000\n"
                            "set closed on\n"
                            "set ball 300,100,1,0\n"
                            "set ball 300,200,-1,0\n"
                            "arena wall 520 0 520 400\n"
                            "run 2.5\n"
                            "expect stalls = 0\n"
                            "test \"Late # 1\"\n"
                            "set ball-speed 100\n"
                            "set paddle-size 100\n"
                            "set ball 1000,50,-1,0\n"
                            "script 1 p1 up\n"
                            "run 10\n"
                            "expect events.hit = 1\n"
                            "test Served\n"
                            "set p1 hard\n"
                            "set p2 hard\n"
                            "set arena pinball\n"
                            "run 5\n"
                            "expect stalls = 0\n";

static int begin(void **state) {
    (void)state;
    scratch_begin(FILES);
    scratch_write("cases.pongtest", CASES);
    return 0;
}

static void open_case(int number) {
    char flags[200];
    (void)snprintf(flags, sizeof flags, FLAGS "--edit " FILES "/cases.pongtest --case %d", number);
    rig_open(flags);
    rig_wait_for_gate();
}

static const Experiment *experiment(void) {
    return test_ball_experiment(&rig_app()->workshop.test_ball);
}

static Vec2 place_of_bounce(void) {
    const BallPaths *paths = &experiment()->paths;
    return paths->exact.points[paths->bounces[experiment()->step].point].position;
}

/* Saves the scene, which must make a new file of this name, and plays and removes that file. */
static const Match *save_and_play(const char *name) {
    static Options flags;
    static Trial trial = {.flags = &flags};
    TrialResult result = {0};
    Suite suite = {0};
    Error error;
    char path[200];
    (void)snprintf(path, sizeof path, FILES "/tests/%s.pongtest", name);
    scratch_remove(path);
    rig_press("File", 0);
    rig_press("Save as a test", 0);
    assert_contains(rig_app()->notice.text, path + strlen(FILES "/"));
    if (!suite_add(&suite, path, (WarningSink){0}, &error) ||
        !trial_check(&trial, suite_case_at(&suite, 0), (WarningSink){0}, &error))
        fail_msg("%s", error.text);
    trial_play(&trial, suite_case_at(&suite, 0), &result);
    assert_string_equal(result.message.text, "");
    assert_int_equal(result.outcome, TRIAL_PASSED);
    suite_free(&suite);
    scratch_remove(path);
    return &trial.session.match;
}

/* Each ball flies 120,000 units between x = 10 and 510, and so bounces 240 times. */
static void every_bounce_of_every_ball_can_be_stepped_to(void **state) {
    (void)state;
    open_case(2);
    assert_true(rig_shows("A wall (ball-speed 48000)"));
    for (int i = 0; i <= 2 * 240; i++) {
        const int ball = i / 240 % 2;
        assert_int_equal(experiment()->skipped + experiment()->step, i % 240);
        assert_near(place_of_bounce().x, (i + ball) % 2 ? 10 : 510, 1e-6);
        assert_near(place_of_bounce().y, 100 + 100 * ball, 0);
        test_ball_step(&rig_app()->workshop.test_ball, 1);
    }
    for (int i = 0; i < 98; i++)
        test_ball_step(&rig_app()->workshop.test_ball, 1);
    rig_tap(SDL_SCANCODE_N);
    assert_true(rig_shows("101 / 200+"));
    test_ball_step(&rig_app()->workshop.test_ball, -1);
    assert_true(experiment()->skipped == 0 && experiment()->step == 99);
}

static void a_case_keeps_its_rules_its_script_and_its_length(void **state) {
    (void)state;
    open_case(3);
    assert_int_equal(experiment_step_count(experiment()), 1);
    assert_near(experiment()->paths.bounces[0].tick, 9.2 * TICK_RATE, 1);
    assert_near(experiment()->paths.bounces[0].solid.center.y, 50, 0);
    assert_int_equal(save_and_play("Late-1")->stats.paddle_hits, 1);

    open_case(4);
    const int bounces = experiment_step_count(experiment());
    assert_true(bounces > 0);
    assert_int_equal(save_and_play("Served")->stats.bounces, bounces);
    assert_string_equal(scratch_read("cases.pongtest"), CASES);
}

static void a_scene_is_saved_as_a_test_that_passes(void **state) {
    (void)state;
    static const char *const names[] = {"Thin-wall", "Corner", "Cage"};
    rig_open(FLAGS "--edit");
    rig_press("Lessons", 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const int bounces = experiment_step_count(experiment());
        assert_true(bounces > 0 && save_and_play(names[i])->stats.bounces >= bounces);
        rig_press("Lessons", 0);
    }
    rig_press("File", 0);
    rig_press("Save as a test", 0);
    assert_contains(rig_app()->notice.text, "a test needs a ball");
}

static void drop(const char *name, const char *text) {
    char *path = SDL_strdup(scratch_write(name, text));
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}}), 1);
    rig_run(FRAME);
}

static void a_dropped_test_file_opens_its_first_case_and_is_never_saved_over(void **state) {
    (void)state;
    const App *app = rig_open(FLAGS "--edit");
    drop("other.PONGTEST", "test Other\nscript 0 p1 up\nrun 1\nexpect stalls = 0\n");
    assert_true(rig_shows("Other"));
    drop("cases.pongtest", CASES);
    assert_contains(app->notice.text, "first of 4 cases");
    assert_string_equal(app->workshop.document.file.path, "");

    drop("bad.pongtest", "test Bad\narena gravty 5\nrun 1\nexpect stalls = 0\n");
    assert_contains(app->notice.text, "bad.pongtest:2: unknown keyword 'gravty'");
    assert_string_equal(experiment()->test_case->name.text, "A wall (ball-speed 100)");
    assert_near(place_of_bounce().x, 510, 1e-6);
}

static void a_test_file_dropped_on_the_title_opens_but_a_match_goes_on(void **state) {
    (void)state;
    rig_open(FLAGS);
    drop("cases.pongtest", CASES);
    assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
    assert_string_equal(experiment()->test_case->name.text, "A wall (ball-speed 100)");

    const App *app = rig_open(FLAGS "--play");
    drop("cases.pongtest", CASES);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_contains(app->notice.text, "main menu first");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_bounce_of_every_ball_can_be_stepped_to, begin,
                                        rig_teardown),
        cmocka_unit_test_setup_teardown(a_case_keeps_its_rules_its_script_and_its_length, begin,
                                        rig_teardown),
        cmocka_unit_test_setup_teardown(a_scene_is_saved_as_a_test_that_passes, begin,
                                        rig_teardown),
        cmocka_unit_test_setup_teardown(
            a_dropped_test_file_opens_its_first_case_and_is_never_saved_over, begin, rig_teardown),
        cmocka_unit_test_setup_teardown(a_test_file_dropped_on_the_title_opens_but_a_match_goes_on,
                                        begin, rig_teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
