/* Which matches set records, and that they are there at the next launch. */
#include "rig_online.h"

const char RIG_NAME[] = "progress";

static const char RECORDS[] = "txt.records";

static void play_well(App *app, double seconds) {
    rig_stand_in(PLAYER_HARD);
    for (int frame = 0; frame * FRAME < seconds && !current_is_over(&app->current); frame++)
        current_advance(&app->current, FRAME, &(FrameBudget){0});
}

static double best(const App *app, RecordId id) {
    return app->current.progress.records.best[id];
}

static void a_persons_records_are_there_at_the_next_launch(void **state) {
    (void)state;
    App *app = rig_open("--play --p2 normal --points 3");
    play_well(app, 300);
    const double rally = (double)rig_match()->stats.longest_rally;
    const double speed = round(app->current.progress.card.fastest_return[0]);
    assert_true(rally > 2 && speed > 800);
    assert_false(progress_is_new(&app->current.progress, RECORD_RALLY)); /* there was none */
    assert_contains(rig_read(RECORDS), "longest-rally"); /* before the game is closed */
    app = rig_open("");
    assert_near(best(app, RECORD_RALLY), rally, 0);
    assert_near(best(app, RECORD_SPEED), speed, 0);
    assert_near(progress_stages_beaten(&app->current.progress) + best(app, RECORD_ENDLESS), 0, 0);
}

static void closing_in_the_middle_of_a_rally_keeps_it(void **state) {
    (void)state;
    play_well(rig_open("--play --p2 hard"), 8);
    assert_int_equal(rig_match()->score[0] + rig_match()->score[1], 0);
    assert_between(best(rig_open(""), RECORD_RALLY), 3, 5);
}

static void a_match_at_the_top_speed_sets_records(void **state) {
    (void)state;
    play_well(rig_open("--play --p2 hard -s 1e9"), 8);
    const App *app = rig_open("");
    assert_true(best(app, RECORD_RALLY) >= 3 && best(app, RECORD_SPEED) == 1e9);
}

static void matches_that_prove_nothing_set_no_records(void **state) {
    static const char *const cases[] = {
        "--p1 hard --p2 hard",
        "--p2 hard --physics naive",
        "--p2 hard --closed",
        "--p2 hard --arena app_progress.arena",
        "--p2 hard --paddle-size 900",
        "--p2 hard --ball 800,450,1,0",
        "--p2 hard --ball-speed 1e4 --paddle-size 300 --warning 0",
        "--p2-paddle-size 900 --script app_progress.script",
    };
    (void)state;
    rig_write("script", "0 p2 none\n");
    rig_write("arena", "name Classic\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char flags[100];
        (void)snprintf(flags, sizeof flags, "--play %s", cases[i]);
        play_well(rig_open(flags), 20);
        assert_true(rig_match()->stats.longest_rally > 0);
        rig_close();
        assert_string_equal(rig_read(RECORDS), "");
    }
}

static void a_stage_neither_follows_the_settings_nor_changes_them(void **state) {
    (void)state;
    static const char settings[] = "points = 21\narena = pinball\npaddle-size = 600\n";
    rig_write("txt", settings);
    App *app = rig_open("--play");
    current_start_stage(&app->current, 0);
    assert_string_equal(app->current.playback.arena.name, "Classic");
    play_well(app, 300);
    assert_int_equal(rig_match()->score[0], tour_stage(0)->points);
    assert_contains(rig_read(RECORDS), "pip-stars = ");
    current_start(&app->current, PLAYER_HUMAN, PLAYER_HUMAN);
    assert_int_equal(rig_match()->rules.points, 21);
    assert_string_equal(app->current.playback.arena.name, "Pinball");
    assert_string_equal(rig_read("txt"), settings);
}

static void the_endless_run_counts_the_persons_returns(void **state) {
    (void)state;
    App *app = rig_open("--play");
    current_start_stage(&app->current, STAGE_ENDLESS);
    play_well(app, 600);
    assert_near(best(app, RECORD_ENDLESS), (double)rig_match()->stats.rally / 2, 0.5);
    assert_near(progress_stages_beaten(&app->current.progress) + best(app, RECORD_RALLY), 0, 0);
}

static void damage_is_told_in_the_window(void **state) {
    (void)state;
    rig_write(RECORDS, "version = 1\nstages-beaten = 2\nlongest");
    const App *app = rig_open("");
    assert_contains(app->notice.text, "set aside as app_progress.txt.records.damaged-1");
    assert_contains(rig_read("txt.records.damaged-1"), "\nlongest");
    assert_near(progress_stages_beaten(&app->current.progress), 2, 0);
}

static void leaving_in_the_middle_of_a_rally_saves_it_at_once(void **state) {
    (void)state;
    play_well(rig_open("--play --p2 hard"), 8);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Leave the match");
    assert_contains(rig_read(RECORDS), "longest-rally");
}

static void a_trial_sets_no_records_and_nor_does_a_placed_ball_after_a_reload(void **state) {
    char flags[128];
    (void)state;
    App *app = rig_open("--edit classic --window 960x540");
    rig_press("Play", 0);
    play_well(app, 20);
    assert_true(rig_match()->stats.longest_rally > 0);
    assert_near(best(app, RECORD_RALLY), 0, 0);

    rig_write("arena", "name Mine\n");
    (void)snprintf(flags, sizeof flags, "--play --p2 hard --ball 800,450,1,0 --arena %s",
                   rig_file("arena"));
    app = rig_open(flags);
    play_well(app, 8);
    rig_tap(SDL_SCANCODE_F5);
    assert_true(rig_shows("Reloaded") && app->current.tape.lacks_start);
    rig_run(0.1);
    assert_true(rig_match()->stats.longest_rally > 0);
    assert_near(best(app, RECORD_RALLY), 0, 0);
}

static void reloading_leaves_a_stage_alone(void **state) {
    char flags[128];
    (void)state;
    rig_write("arena", "name Mine\n");
    (void)snprintf(flags, sizeof flags, "--play --arena %s", rig_file("arena"));
    current_start_stage(&rig_open(flags)->current, 0);
    rig_tap(SDL_SCANCODE_F5);
    assert_false(rig_shows("Reloaded"));
}

static void online_only_a_built_in_arena_sets_records(void **state) {
    char flags[128];
    (void)state;
    rig_write("arena", "name Classic\n"); /* a borrowed name must not count */
    for (int i = 0; i < 4; i++) {
        const bool is_own = i < 2;
        (void)snprintf(flags, sizeof flags, "--arena %s -s 2000 --paddle-size 300",
                       is_own ? rig_file("arena") : "classic");
        const Progress *progress = &rig_open_online(i % 2 ? GUEST : HOST, flags)->current.progress;
        for (int tries = 0; tries < 100 && rig_match()->stats.longest_rally == 0; tries++)
            rig_run_long(0.2);
        assert_true(rig_match()->stats.longest_rally > 0);
        assert_int_equal(progress->reached.best[RECORD_RALLY] > 0, !is_own);
        assert_int_equal(progress->records.best[RECORD_RALLY] > 0, !is_own);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_persons_records_are_there_at_the_next_launch),
        rig_test(closing_in_the_middle_of_a_rally_keeps_it),
        rig_test(a_match_at_the_top_speed_sets_records),
        rig_test(matches_that_prove_nothing_set_no_records),
        rig_test(a_stage_neither_follows_the_settings_nor_changes_them),
        rig_test(the_endless_run_counts_the_persons_returns),
        rig_test(damage_is_told_in_the_window),
        rig_test(leaving_in_the_middle_of_a_rally_saves_it_at_once),
        rig_test(a_trial_sets_no_records_and_nor_does_a_placed_ball_after_a_reload),
        rig_test(reloading_leaves_a_stage_alone),
        rig_test(online_only_a_built_in_arena_sets_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
