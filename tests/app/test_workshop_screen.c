/* The workshop's test ball, and playing, saving and sharing an arena. */
#include "config/arena/link.h"
#include "os/files.h"
#include "record/series.h"
#include "rig.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

const char RIG_NAME[] = "workshop_screen";

#define FILES "app_workshop_screen.files"
#define FLAGS "--window 568x320 --config " FILES "/settings.txt "
#define OWN FLAGS "--edit " FILES "/own.arena"

static const char BEFORE[] = "# mine\r\ncircle at 400 200 radius 40 # round\r\n";
static const char AFTER[] = "# mine\r\ncircle at 425 200 radius 40 # round\r\n";

static int begin(void **state) {
    (void)state;
    scratch_begin(FILES);
    scratch_write("own.arena", BEFORE);
    return 0;
}

static const Experiment *experiment(void) {
    return test_ball_experiment(&rig_app()->workshop.test_ball);
}

static const Draft *draft(void) {
    return &rig_app()->workshop.editor.draft;
}

static void push(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    rig_run(FRAME);
}

static void press_ctrl_s(void) {
    SDL_Event event = {.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_S, SDLK_s, KMOD_LCTRL}}};
    push(event);
    event.type = SDL_KEYUP;
    push(event);
}

static void nudge_a_piece(void) {
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_true(draft_is_changed(draft()));
}

static void choose_in_file_menu(const char *label) {
    rig_press("File", 0);
    rig_press(label, 0);
}

static const App *open_first_lesson(void) {
    const App *app = rig_open(FLAGS "--edit");
    rig_tap(SDL_SCANCODE_L);
    return app;
}

/* Answers the question about a name. NULL takes the one that it suggests. */
static void give_name(const char *name) {
    assert_int_equal(rig_screen(), SCREEN_TYPING);
    if (name)
        stack_type(&rig_app()->navigator.stack, name);
    rig_press("Done", 0);
}

static Vec2 in_window(Vec2 on_court) {
    const Canvas *canvas = &rig_app()->canvas;
    const Viewport court = workshop_layout(canvas).view;
    return viewport_from_pixel(&canvas->window_view, viewport_to_pixel(&court, on_court));
}

/* In window units, which in this window are pixels. */
static void drag(Vec2 from, Vec2 to, bool by_touch) {
    static const SDL_EventType TOUCHES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const Vec2 size = rig_app()->canvas.size;
    for (int i = 0; i < 3; i++) {
        const Vec2 at = i == 0 ? from : to;
        if (by_touch)
            push((SDL_Event){.tfinger = {TOUCHES[i], .touchId = 1, .x = (float)(at.x / size.x),
                                         .y = (float)(at.y / size.y)}});
        else if (i == 1)
            push((SDL_Event){
                .motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y, .xrel = 9}});
        else
            push(
                (SDL_Event){.button = {i == 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                       .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
    }
}

static void the_first_lesson_shows_both_balls_and_a_bounce(void **state) {
    (void)state;
    rig_open("--window 960x540");
    rig_press("Workshop", 0);
    rig_press("Lessons", 0);
    /* It flies 632 / (12/13) = 684.7 units to the wall, at 250 a tick, and meets it at y =
       356.7. */
    const char *const words[] = {
        "exact ball", "naive ball: goes through", "p = 0.74", "q = 0.45", "0.26 left",
        "depth 1",    "looks only at each tick"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_true(rig_shows(words[i]));
    rig_tap(SDL_SCANCODE_N);
    assert_true(rig_shows("Bounce 2 / 2"));
    rig_press("Step", -1);
    assert_true(rig_shows("p = 0.74"));
    rig_press("Lessons", 0);
    assert_true(rig_shows("corner"));
    rig_press("Lessons", 0);
    rig_press("Step", 1);
    assert_true(rig_shows("depth 2"));
    rig_press("Lessons", 0);
    assert_true(rig_shows("separating axis") && rig_shows("enter") && rig_shows("exit"));
    rig_press("Step", 1);
    assert_true(rig_shows("no axis separates them"));
}

static void a_mouse_or_a_finger_drags_the_ball_its_heading_and_its_speed(void **state) {
    (void)state;
    for (int by_touch = 0; by_touch < 2; by_touch++) {
        const App *app = open_first_lesson();
        const TestLaunch *launch = &experiment()->launch;
        drag(in_window(launch->position), in_window(vec2(500, 700)), by_touch);
        assert_near(vec2_length(vec2_sub(launch->position, vec2(500, 700))), 0, 10);
        drag(in_window(diagram_aim_handle(launch, edit_controls_unit(&app->workshop.edit))),
             in_window(vec2(500, 100)), by_touch);
        assert_near(launch->heading.y, -1, 0.01);
        assert_near(experiment()->paths.bounces[0].normal.y, 1, 0);
        drag(rect_center(rig_widget("Speed")->place), vec2(567, 10), by_touch);
        assert_near(launch->speed, 1e9, 0);
        drag(rect_center(rig_widget("Speed")->place), vec2(0, 10), by_touch);
        assert_near(launch->speed, 1, 0);
        assert_false(draft_is_changed(draft()));
    }
}

static void the_words_give_way_to_building_and_the_ball_can_be_hidden(void **state) {
    (void)state;
    open_first_lesson();
    rig_choose("Bumper");
    assert_false(rig_shows("exact ball"));
    rig_tap(SDL_SCANCODE_N);
    assert_true(rig_shows("exact ball"));
    rig_press("Ball", 0);
    assert_false(rig_shows("exact ball"));
    const Vec2 before = experiment()->launch.position;
    drag(in_window(before), in_window(vec2(500, 700)), false);
    assert_near(experiment()->launch.position.x, before.x, 0);
}

static void the_title_never_shows_an_older_save(void **state) {
    (void)state;
    scratch_write("own.arena", "name Own\ncircle at 800 390 radius 40\n");
    const App *app = rig_open(OWN);
    press_ctrl_s();
    assert_string_equal(app->invocation->arena.name, "Own");
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_DOWN);
    press_ctrl_s();
    assert_contains(app->notice.text, "Mend what is red");
    assert_string_equal(app->invocation->arena.name, "Classic");
}

static void press_button(VirtualPad *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down);
        rig_run(FRAME);
    }
}

static void keys_and_a_controller_do_the_same(void **state) {
    VirtualPad pad = {0};
    (void)state;
    open_first_lesson();
    const TestLaunch *launch = &experiment()->launch;
    rig_select("Speed");
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_near(launch->speed, 1e5, 0);
    rig_choose("Ball");
    rig_tap(SDL_SCANCODE_UP);
    assert_near(launch->position.y, 610, 0);
    rig_plug(&pad, 1);
    press_button(&pad, SDL_CONTROLLER_BUTTON_A);
    press_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_near(atan2(launch->heading.y, launch->heading.x), atan2(-5, 12) + 2 * DEGREE, 1e-9);
    press_button(&pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
    press_button(&pad, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    press_button(&pad, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
}

static void one_press_plays_the_draft_and_one_comes_back(void **state) {
    (void)state;
    const App *app = rig_open(OWN " --points 1");
    nudge_a_piece();
    rig_press("Play", 0);
    assert_near(app->current.playback.arena.pieces[0].box.center.x, 425, 0);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
    rig_tap(SDL_SCANCODE_P);
    rig_finish();
    rig_choose("Rematch");
    assert_near(app->current.playback.arena.pieces[0].box.center.x, 425, 0);
    push((SDL_Event){SDL_QUIT});
    assert_false(navigator_run_is_over(&app->navigator));
    rig_press("Save", 0);
    assert_string_equal(scratch_read("own.arena"), AFTER);
    assert_true(navigator_run_is_over(&app->navigator));
}

static void fair_plays_a_slice_at_a_time_and_forgets_an_old_arena(void **state) {
    (void)state;
    const App *app = rig_open(OWN " --points 1 --paddle-size 20");
    rig_press("Fair?", 0);
    const Series *series = app->workshop.toolbar.fair_result;
    rig_run(FRAME);
    assert_in_range(series->matches, 1, FAIRNESS_MATCHES - 1);
    while (series->matches < FAIRNESS_MATCHES)
        rig_run(FRAME);
    assert_true(rig_shows("100 of 100") && rig_shows("hits a point") && rig_shows("own goals"));
    rig_press("Done", 0);
    assert_false(rig_shows("Fair?"));
    nudge_a_piece();
    assert_true(rig_shows("Fair?"));
}

static void open_the_last_arena(void) {
    choose_in_file_menu("Open");
    rig_tap(SDL_SCANCODE_END);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_press("Edit", 0);
}

static void every_way_out_asks_about_unsaved_work(void **state) {
    (void)state;
    const App *app = rig_open(OWN);
    nudge_a_piece();
    for (int way = 0; way < 6; way++) {
        if (way == 0 || way == 1)
            choose_in_file_menu(way == 0 ? "New" : "Leave the workshop");
        if (way == 2)
            open_the_last_arena();
        if (way == 3)
            rig_press("Lessons", 0);
        if (way == 4)
            push((SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(scratch_write("b", ""))}});
        for (int times = 0; way == 5 && times < 2; times++)
            push((SDL_Event){SDL_QUIT});
        assert_int_equal(rig_screen(), SCREEN_WORKSHOP_QUESTION);
        rig_press("Keep editing", 0);
        assert_memory_equal(draft()->source.bytes, AFTER, strlen(AFTER));
    }
    assert_true(!navigator_run_is_over(&app->navigator) && workshop_has_unsaved(&app->workshop));
    choose_in_file_menu("Leave the workshop");
    rig_press("Discard", 0);
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_false(workshop_has_unsaved(&app->workshop));
    assert_string_equal(scratch_read("own.arena"), BEFORE);
}

static void a_file_that_changed_meanwhile_is_overwritten_only_when_told(void **state) {
    (void)state;
    rig_open(OWN);
    nudge_a_piece();
    scratch_write("own.arena", "name Theirs\n");
    press_ctrl_s();
    assert_true(rig_shows("The file has changed"));
    assert_string_equal(scratch_read("own.arena"), "name Theirs\n");
    rig_press("Overwrite", 0);
    assert_string_equal(scratch_read("own.arena"), AFTER);
    scratch_write("own.arena", "name Theirs\n");
    press_ctrl_s();
    rig_press("Save a copy", 0);
    give_name("Mine");
    assert_string_equal(scratch_read("own.arena"), "name Theirs\n");
    assert_contains(scratch_read("arenas/Mine.arena"), "at 425 200");
}

static void a_failed_save_says_why_and_keeps_the_work(void **state) {
    (void)state;
    const App *app = rig_open(FLAGS "--edit " FILES "/nowhere/new.arena");
    rig_choose("Box");
    push((SDL_Event){SDL_QUIT});
    rig_press("Save", 0);
    assert_true(rig_shows("Not saved") && rig_shows("No such file"));
    rig_press("Keep editing", 0);
    assert_true(!navigator_run_is_over(&app->navigator) && draft_is_changed(draft()));
    document_rescue(&rig_app()->workshop.document);
    assert_contains(scratch_read("arenas/Untitled.arena"), "box at");
    rig_open(FLAGS "--edit");
    assert_contains(draft()->source.text, "name Untitled\nbox at");
}

static void a_built_in_arena_is_saved_as_a_new_one_of_the_users(void **state) {
    (void)state;
    scratch_write("arenas/Thin-wall.arena", "name Another\n");
    open_first_lesson();
    press_ctrl_s();
    give_name(NULL);
    nudge_a_piece();
    press_ctrl_s();
    assert_string_equal(scratch_read("arenas/Thin-wall.arena"), "name Another\n");
    assert_contains(scratch_read("arenas/Thin-wall-2.arena"), "box at 925 340");
    open_the_last_arena();
    press_ctrl_s();
    give_name(NULL);
    assert_contains(scratch_read("arenas/Hills-2.arena"), "mode volley");
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_title()->demo.arena.name, "Hills 2");
}

static void a_first_save_and_a_copy_ask_for_a_name_which_the_file_follows(void **state) {
    (void)state;
    const App *app = rig_open(FLAGS "--edit");
    rig_choose("Box");
    choose_in_file_menu("Leave the workshop");
    rig_press("Save", 0);
    rig_press("Cancel", 0);
    rig_press("Save", 0);
    give_name("My court");
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_contains(scratch_read("arenas/My-court.arena"), "name My court\n");
    rig_press("Workshop", 0);
    choose_in_file_menu("Save a copy");
    give_name(NULL);
    assert_contains(scratch_read("arenas/My-court-2.arena"), "name My court 2\n");
    rig_press("Arena", 0);
    rig_press("Name", 0);
    give_name("Gates");
    press_ctrl_s();
    assert_contains(scratch_read("arenas/Gates.arena"), "box at");
    assert_int_equal(os_file_kind(FILES "/arenas/My-court-2.arena"), FILE_IS_MISSING);
    assert_contains(scratch_read("arenas/My-court.arena"), "name My court\n");
    assert_contains(app->options->rules.arena, "Gates.arena");
}

static void a_changed_built_in_arena_is_saved_without_its_description(void **state) {
    (void)state;
    rig_open(FLAGS "--edit classic");
    rig_choose("Box");
    press_ctrl_s();
    give_name("Boxed");
    assert_contains(scratch_read("arenas/Boxed.arena"), "box at");
    assert_null(strstr(scratch_read("arenas/Boxed.arena"), "about"));

    scratch_write("arenas/Boxed.arena", "name Boxed\nabout My own words\n");
    rig_open(FLAGS "--edit Boxed");
    rig_choose("Box");
    choose_in_file_menu("Save a copy");
    give_name("Twice");
    assert_contains(scratch_read("arenas/Twice.arena"), "about My own words\n");
}

static void it_opens_on_the_arena_that_the_title_shows(void **state) {
    (void)state;
    App *app = rig_open(FLAGS "--arena pinball");
    for (int i = 0; i < 2; i++) {
        rig_press("Workshop", 0);
        assert_string_equal(draft()->arena.name, app->invocation->arena.name);
        rig_press("Lessons", 0);
        rig_tap(SDL_SCANCODE_ESCAPE);
        picker_step(app->context.picker, 1);
    }
    assert_true(picker_choose(app->context.picker, 0));
    scratch_write("arenas/bad.arena", "bocks\n");
    picker_refresh(app->context.picker);
    picker_step(app->context.picker, -1);
    rig_press("Workshop", 0);
    assert_string_equal(draft()->source.text, "bocks\n");
}

static void edit_opens_a_new_a_broken_or_a_named_arena(void **state) {
    (void)state;
    rig_open(FLAGS "--edit " FILES "/new.arena --theme 1972");
    press_ctrl_s();
    assert_string_equal(scratch_read("new.arena"), "name Untitled\n");
    scratch_write("arenas/bad.arena", "bocks\ncircle at 400 200 radius 40\n");
    const App *app = rig_open("--edit bad " FLAGS);
    assert_true(rig_shows("Line 1: unknown keyword 'bocks'"));
    choose_in_file_menu("Copy link");
    assert_contains(app->notice.text, "No link until line 1 is mended");
    rig_open("--edit --arena beach " FLAGS);
    assert_string_equal(draft()->arena.name, "Beach");
}

static void the_link_carries_the_draft(void **state) {
    Error error;
    (void)state;
    rig_open(OWN);
    nudge_a_piece();
    choose_in_file_menu("Copy link");
    char *link = SDL_GetClipboardText();
    char *text = arena_link_read(strchr(link, '#') + strlen("#arena="), &error);
    assert_string_equal(text, "# mine\ncircle at 425 200 radius 40 # round\n");
    free(text);
    SDL_free(link);
}

#define workshop_test(function) cmocka_unit_test_setup_teardown(function, begin, rig_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        workshop_test(it_opens_on_the_arena_that_the_title_shows),
        workshop_test(the_first_lesson_shows_both_balls_and_a_bounce),
        workshop_test(a_mouse_or_a_finger_drags_the_ball_its_heading_and_its_speed),
        workshop_test(the_words_give_way_to_building_and_the_ball_can_be_hidden),
        workshop_test(the_title_never_shows_an_older_save),
        workshop_test(keys_and_a_controller_do_the_same),
        workshop_test(one_press_plays_the_draft_and_one_comes_back),
        workshop_test(fair_plays_a_slice_at_a_time_and_forgets_an_old_arena),
        workshop_test(every_way_out_asks_about_unsaved_work),
        workshop_test(a_file_that_changed_meanwhile_is_overwritten_only_when_told),
        workshop_test(a_failed_save_says_why_and_keeps_the_work),
        workshop_test(a_built_in_arena_is_saved_as_a_new_one_of_the_users),
        workshop_test(a_first_save_and_a_copy_ask_for_a_name_which_the_file_follows),
        workshop_test(a_changed_built_in_arena_is_saved_without_its_description),
        workshop_test(edit_opens_a_new_a_broken_or_a_named_arena),
        workshop_test(the_link_carries_the_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
