#include "rig.h"
#include "support/scratch.h"

#include <string.h>

const char RIG_NAME[] = "own_arenas";

#define FILES "app_own_arenas.files"
#define CONFIG "--config " FILES "/settings.txt "

static int begin(void **state) {
    (void)state;
    scratch_begin(FILES);
    return 0;
}

static void drop(const char *name, const char *text) {
    char *path = SDL_strdup(scratch_write(name, text));
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}}), 1);
    rig_run(FRAME);
}

/* Presses a key on the row of arenas, and returns the name of the one that is then chosen. */
static const char *step(const App *app, SDL_Scancode key) {
    rig_select("Arena");
    rig_tap(key);
    return app->invocation->arena.name;
}

static void the_users_arenas_follow_the_built_in_ones_and_are_remembered(void **state) {
    (void)state;
    scratch_write("arenas/a.arena", "name First\n");
    scratch_write("arenas/b.arena", "name Second\n");
    const App *app = rig_open(CONFIG);
    assert_string_equal(step(app, SDL_SCANCODE_LEFT), "Second");
    assert_string_equal(step(app, SDL_SCANCODE_LEFT), "First");
    assert_string_equal(rig_open(CONFIG)->invocation->arena.name, "First");
}

static void the_next_arena_after_a_match_is_never_a_broken_one(void **state) {
    (void)state;
    scratch_write("arenas/a.arena", "name First\n");
    scratch_write("arenas/b.arena", "bocks\n");
    scratch_write("arenas/c.arena", "name Third\n");
    const App *app = rig_open(CONFIG "--play --arena a --points 1");
    rig_finish();
    rig_choose("Next arena");
    assert_string_equal(app->current.playback.arena.name, "Third");
}

static void a_file_given_once_is_offered_by_later_launches(void **state) {
    (void)state;
    scratch_write("once.arena", "name Once\n");
    rig_open(CONFIG "--arena " FILES "/once.arena");
    const App *app = rig_open(CONFIG);
    assert_string_equal(app->invocation->arena.name, "Classic");
    assert_string_equal(step(app, SDL_SCANCODE_LEFT), "Once");
    assert_string_equal(rig_open(CONFIG)->invocation->arena.name, "Once");
}

static void no_key_loses_the_path_that_the_settings_held(void **state) {
    (void)state;
    scratch_write("saved.arena", "name Saved\n");
    scratch_write("flag.arena", "name Flag\n");
    scratch_write("settings.txt", "arena = " FILES "/saved.arena\n");
    const App *app = rig_open(CONFIG "--arena " FILES "/flag.arena");
    step(app, SDL_SCANCODE_RIGHT);
    assert_string_equal(step(app, SDL_SCANCODE_RIGHT), "Classic");
    app = rig_open(CONFIG);
    assert_string_equal(step(app, SDL_SCANCODE_LEFT), "Saved");
    assert_string_equal(step(app, SDL_SCANCODE_LEFT), "Flag");
}

static void a_file_dropped_on_the_title_is_added_and_chosen(void **state) {
    (void)state;
    const App *app = rig_open(CONFIG);
    drop("new.arena", "name New\n");
    assert_string_equal(app->notice.text, "Added new.arena to your arenas");
    assert_string_equal(rig_title()->demo.arena.name, "New");
    drop("new.arena", "name New\n");
    assert_contains(app->notice.text, "already have this arena");
    drop("new.arena", "name New\nbocks\n");
    assert_contains(app->notice.text, "Not added: new.arena:2: unknown keyword 'bocks'");
    assert_int_equal(remove(scratch_path("new.arena")), 0);
    assert_string_equal(rig_open(CONFIG)->invocation->arena.name, "New");
}

static void a_file_that_is_not_utf8_is_warned_of_wherever_it_is_opened(void **state) {
    (void)state;
    static const char warning[] = "old.arena:1: this line is not UTF-8";
    const App *app = rig_open(CONFIG);
    drop("old.arena", "name Caf\xE9\n");
    assert_string_equal(app->invocation->arena.name, "Café");
    assert_contains(app->notice.text, warning);
    app = rig_open(CONFIG "--play");
    assert_contains(app->notice.text, warning);
    rig_tap(SDL_SCANCODE_F5);
    assert_contains(app->notice.text, warning);
    assert_contains(rig_open(CONFIG "--edit old")->notice.text, "arena:1: this line is not UTF-8");
}

static void a_drop_leaves_a_match_alone(void **state) {
    (void)state;
    const App *app = rig_open(CONFIG "--play --ball 1500,50,1,0");
    rig_run(0.3);
    drop("new.arena", "name New\n");
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_int_equal(rig_match()->score[0], 1);
    assert_string_equal(app->current.playback.arena.name, "Classic");
    assert_string_equal(app->invocation->arena.name, "Classic");
    assert_string_equal(scratch_read("arenas/new.arena"), "name New\n");
}

static void write_a_good_and_a_broken_one(void) {
    scratch_write("arenas/a.arena", "name Good\n");
    scratch_write("arenas/b.arena", "name Bad\nbocks\n");
}

static void a_broken_one_shows_its_error_and_cannot_be_started(void **state) {
    (void)state;
    write_a_good_and_a_broken_one();
    const App *app = rig_open(CONFIG "--window 800x450");
    assert_string_equal(step(app, SDL_SCANCODE_LEFT), "Classic");
    assert_true(rig_shows("b.arena:2: unknown keyword 'bocks'"));
    rig_choose("Play");
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_contains(app->notice.text, "unknown keyword");
    assert_string_equal(scratch_read("settings.txt"), "");

    scratch_write("arenas/b.arena", "name Mended\n");
    rig_tap(SDL_SCANCODE_F5);
    rig_choose("Play");
    assert_string_equal(app->current.playback.arena.name, "Mended");
}

static void a_mouse_or_finger_reaches_them_in_a_window_of_any_shape(void **state) {
    static const char *const windows[] = {CONFIG "--window 568x320", CONFIG "--window 390x844"};
    (void)state;
    write_a_good_and_a_broken_one();
    for (int round = 0; round < 4; round++) {
        scratch_write("settings.txt", "");
        const App *app = rig_open(windows[round / 2]);
        rig_use_touch(round % 2 == 1);
        rig_press("Arena", -1);
        assert_true(rig_shows("b.arena:2: unknown"));
        rig_press("Play", 0);
        assert_int_equal(rig_screen(), SCREEN_TITLE);
        rig_press("Arena", -1);
        rig_press("Play", 0);
        assert_int_not_equal(rig_screen(), SCREEN_TITLE);
        assert_string_equal(app->current.playback.arena.name, "Good");
    }
    rig_use_touch(false);
}

static void press_button(const VirtualPad *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        assert_int_equal(SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down), 0);
        rig_run(FRAME);
    }
}

static void a_controller_steps_through_them(void **state) {
    VirtualPad pad = {0};
    (void)state;
    write_a_good_and_a_broken_one();
    const App *app = rig_open(CONFIG);
    rig_plug(&pad, 1);
    rig_select("Arena");
    press_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_string_equal(rig_widget("Arena")->value, "b");
    press_button(&pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_string_equal(app->invocation->arena.name, "Good");
    rig_unplug(&pad);
}

/* Checks each thumbnail of a user's arena that the title shows, and returns how many it shows. */
static int check_tiles(App *app) {
    const Menu *menu = rig_menu();
    char name[PATH_SIZE];
    int count = 0;
    for (int i = 0; i < menu->count; i++) {
        if (menu->widgets[i].kind != WIDGET_TILE || menu->items[i].id < arena_built_in_count())
            continue;
        assert_string_equal(picker_thumbnail(&app->picker, menu->items[i].id)->arena.name,
                            arena_short_name(menu->items[i].label, name));
        count++;
    }
    return count;
}

/* The title's last item, such as "+4". */
static void turn_the_strip(void) {
    char label[NUMBER_SIZE];
    SDL_strlcpy(label, rig_menu()->items[rig_menu()->count - 1].label, sizeof label);
    assert_int_equal(label[0], '+');
    rig_press(label, 0);
}

static void many_are_paged_with_their_pictures_and_the_limit_is_told_of(void **state) {
    (void)state;
    for (int i = 0; i <= USER_ARENA_LIMIT; i++) {
        char name[NUMBER_SIZE];
        char text[NUMBER_SIZE];
        (void)snprintf(name, sizeof name, "arenas/%03d.arena", i);
        (void)snprintf(text, sizeof text, "name %03d\n", i);
        scratch_write(name, text);
    }
    App *app = rig_open(CONFIG "--window 960x540");
    assert_contains(app->notice.text, "first 200 of your 201");
    int seen = 0;
    for (int page = 0; page < 8; page++) {
        turn_the_strip();
        seen += check_tiles(app);
    }
    assert_true(seen > 2 * THUMBNAIL_LIMIT);
}

static void the_strip_pages_to_a_broken_one_whose_tile_says_why(void **state) {
    (void)state;
    write_a_good_and_a_broken_one();
    const App *app = rig_open(CONFIG "--window 960x540");
    const PathList *arenas = &app->picker.arenas;
    const char *last = arenas->paths[arenas->count - 1];
    for (int page = 0; page < 9 && rig_menu()->items[rig_menu()->count - 2].label != last; page++)
        turn_the_strip();
    rig_press(last, 0);
    assert_true(rig_widget(last)->chosen);
    assert_true(rig_shows("b.arena:2: unknown keyword 'bocks'"));
    rig_press("Arena", -1);
    assert_true(rig_widget(arenas->paths[arenas->count - 2])->chosen);
    assert_string_equal(rig_widget("Arena")->value, "Good");
}

static void a_link_is_copied(void **state) {
    (void)state;
    scratch_write("arenas/dot.arena", "name Dot\ncircle at 800 200 radius 40\n");
    const App *app = rig_open(CONFIG "--arena dot --site http://localhost/");
    rig_choose("My things");
    rig_press("In/out", 0);
    rig_choose("Copy link");
    char *link = SDL_GetClipboardText();
    assert_contains(link, "http://localhost/?default-rules&seed=1#arena=1.37.bmFtZSBEb3QK");
    SDL_free(link);
    assert_contains(app->notice.text, "Copied");
}

static void a_link_has_the_rules_and_players_that_are_on_the_title(void **state) {
    (void)state;
    rig_open(CONFIG "--window 960x540 --site http://localhost/ --points 3 --p2 easy");
    rig_press("Smash", 0);
    rig_press("Right player", 1);
    rig_press("My things", 0);
    rig_press("In/out", 0);
    rig_press("Copy link", 0);
    char *link = SDL_GetClipboardText();
    assert_string_equal(link, "http://localhost/?default-rules&points=3&rules=smash&p2=normal"
                              "&seed=1&arena=furnace");
    SDL_free(link);
}

#define arena_test(function) cmocka_unit_test_setup_teardown(function, begin, rig_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(the_users_arenas_follow_the_built_in_ones_and_are_remembered),
        arena_test(the_next_arena_after_a_match_is_never_a_broken_one),
        arena_test(a_file_given_once_is_offered_by_later_launches),
        arena_test(no_key_loses_the_path_that_the_settings_held),
        arena_test(a_file_dropped_on_the_title_is_added_and_chosen),
        arena_test(a_file_that_is_not_utf8_is_warned_of_wherever_it_is_opened),
        arena_test(a_drop_leaves_a_match_alone),
        arena_test(a_broken_one_shows_its_error_and_cannot_be_started),
        arena_test(a_mouse_or_finger_reaches_them_in_a_window_of_any_shape),
        arena_test(a_controller_steps_through_them),
        arena_test(many_are_paged_with_their_pictures_and_the_limit_is_told_of),
        arena_test(the_strip_pages_to_a_broken_one_whose_tile_says_why),
        arena_test(a_link_is_copied),
        arena_test(a_link_has_the_rules_and_players_that_are_on_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
