/* The screens, by keyboard and by mouse, and the settings that they save. */
#include "rig.h"

const char RIG_NAME[] = "menus";

static const PlayerKind *playing(const App *app) {
    return app->current.playback.session.setup.who;
}

static void one_press_of_enter_starts_a_rally_for_two(void **state) {
    (void)state;
    App *app = rig_open("");
    rig_run(1);
    assert_int_equal(rig_title()->demo.session.match.phase, PHASE_RALLY);
    assert_int_equal(rig_match()->ticks, 0);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_run(BRIEFING_SECONDS + 1);
    assert_string_equal(app->current.playback.arena.name, "Classic");
    assert_int_equal(rig_match()->phase, PHASE_RALLY);
    assert_true(playing(app)[0] == PLAYER_HUMAN && playing(app)[1] == PLAYER_HUMAN);
}

static void flags_preselect_the_title(void **state) {
    (void)state;
    App *app = rig_open("--p1 hard --arena prism -s 1234 --points 4");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_true(playing(app)[0] == PLAYER_HARD && playing(app)[1] == PLAYER_HUMAN);
    assert_string_equal(app->current.playback.arena.name, "Prism");
    assert_near(rig_match()->rules.serve_speed, 1234, 0);
    assert_int_equal(rig_match()->rules.points, 4);

    app = rig_open("--p1 easy --p2 patrol");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_true(playing(app)[0] == PLAYER_EASY && playing(app)[1] == PLAYER_PATROL);
}

static void the_arena_shows_live_as_it_is_picked(void **state) {
    (void)state;
    rig_open("");
    rig_select("Arena");
    rig_tap(SDL_SCANCODE_LEFT);
    assert_string_equal(rig_title()->demo.arena.name, "Party");
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_string_equal(rig_title()->demo.arena.name, "Rampart");
}

static void volley_is_a_way_to_play_and_each_way_keeps_its_arena(void **state) {
    (void)state;
    rig_open("--window 960x540");
    rig_press("rampart", 0);
    rig_press("Volley", 0);
    assert_true(rig_widget("Volley")->chosen && rig_widget("beach")->chosen);
    assert_string_equal(rig_title()->demo.arena.name, "Beach");
    rig_press("Classic", 0);
    assert_string_equal(rig_title()->demo.arena.name, "Rampart");
    assert_contains(rig_read("txt"), "arena = rampart");
}

static void every_value_steps_when_it_is_tapped_and_starts_nothing(void **state) {
    static const char *const steps[][2] = {{"Top player", "Computer: Normal"},
                                           {"Top player", "Computer: Hard"},
                                           {"Bottom player", "Computer: Normal"},
                                           {"Ball speed", "Speed 900"},
                                           {"Points", "To 15"},
                                           {"Arena", "Rampart"}};
    (void)state;
    rig_open("--window 390x844");
    rig_use_touch(true);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        rig_press(steps[i][0], 0);
        assert_int_equal(rig_screen(), SCREEN_TITLE);
        assert_string_equal(rig_widget(steps[i][0])->value, steps[i][1]);
    }
}

static void escape_pauses_and_never_throws_a_match_away(void **state) {
    (void)state;
    App *app = rig_open("--play --ball 1500,50,1,0");
    rig_run(0.3);
    for (int press = 0; press < 5; press++) {
        rig_tap(SDL_SCANCODE_ESCAPE);
        assert_int_equal(rig_screen(), press % 2 == 0 ? SCREEN_PAUSE : SCREEN_PLAY);
    }
    assert_int_equal(rig_match()->score[0], 1);
    rig_choose("Leave the match");
    rig_choose("Leave");
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_false(navigator_run_is_over(&app->navigator));
    rig_tap(SDL_SCANCODE_RETURN);
    assert_true(navigator_run_is_over(&app->navigator));
}

static void a_match_ends_with_a_replay_a_result_and_a_one_key_rematch(void **state) {
    (void)state;
    App *app = rig_open("--play --points 1 --ball 1000,50,1,0");
    rig_run_until(SCREEN_REPLAY, 2);
    rig_run_until(SCREEN_RESULT, 4);
    assert_int_equal(rig_match()->winner, 0);
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_int_equal(rig_match()->score[0], 0);
    assert_true(app->current.playback.session.setup.seed == 2);
}

static void hammering_the_fire_key_does_not_skip_the_result(void **state) {
    (void)state;
    rig_open("--play --arena party --points 1 --ball 1500,50,1,0");
    for (int press = 0; press < 10; press++) {
        rig_tap(SDL_SCANCODE_SPACE);
        rig_run(0.18);
    }
    assert_int_equal(rig_screen(), SCREEN_RESULT);
}

static void a_level_chosen_in_the_menu_outlasts_a_stored_bot_but_not_a_flag(void **state) {
    (void)state;
    rig_write("txt", "p2 = hard\nlevel = easy\n");
    App *app = rig_open("");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(playing(app)[1], PLAYER_EASY);
    app = rig_open("--p2 normal");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(playing(app)[1], PLAYER_NORMAL);
}

static void a_mouse_alone_reaches_every_screen(void **state) {
    (void)state;
    App *app = rig_open("--replays=off --points 1 --paddle-size 20 -s 3000");
    rig_press("Right player", -1);
    rig_press("Settings", 0);
    rig_press("Volume", 1);
    assert_near(app->options->prefs.volume, 80, 0);
    rig_press("Keys and controllers", 0);
    rig_press("Left: down", 0);
    rig_press("Back", 0); /* cancels the wait for a key */
    rig_press("Back", 0);
    rig_press("Back", 0);
    rig_press("Play", 0);
    assert_contains(rig_read("txt"), "level = easy");
    rig_wait_out_briefing();
    assert_int_equal(playing(app)[1], PLAYER_EASY);
    rig_wait_for_gate();
    rig_point(rect_center(rig_layout().pause));
    rig_run_until(SCREEN_PAUSE, 0.1);
    rig_press("Resume", 0);
    rig_run_until(SCREEN_RESULT, 10);
    rig_run(0.5);
    rig_press("Main menu", 0);
    rig_press("Quit", 0);
    assert_true(navigator_run_is_over(&app->navigator));
}

static void binding_a_key_in_use_swaps_the_two_and_lasts(void **state) {
    (void)state;
    rig_open("");
    rig_choose("Settings");
    rig_choose("Keys and controllers");
    rig_choose("Left: up, jump");
    rig_tap(SDL_SCANCODE_UP);
    rig_choose("Left: down");
    rig_tap(SDL_SCANCODE_P);
    rig_choose("Left: fire, swing");
    rig_tap(SDL_SCANCODE_F11);
    assert_contains(rig_read("txt"), "p1-up = Up\np2-up = W\np1-down = P\n");

    App *app = rig_open("--play");
    assert_int_equal(app->options->prefs.keys[0][CONTROL_ACTION], SDL_SCANCODE_SPACE);
    rig_key(SDL_SCANCODE_P, true); /* no longer the pause key */
    rig_key(SDL_SCANCODE_W, true);
    rig_run(0.2);
    assert_true(rig_match()->players[0].position.y > 600);
    assert_true(rig_match()->players[1].position.y < 300);
}

static void key_names_are_the_scancodes_that_sdl_means(void **state) {
    static const struct {
        const char *name;
        SDL_Scancode code;
    } keys[] = {{"A", SDL_SCANCODE_A},
                {"0", SDL_SCANCODE_0},
                {"Slash", SDL_SCANCODE_SLASH},
                {"F12", SDL_SCANCODE_F12},
                {"Up", SDL_SCANCODE_UP},
                {"Keypad Period", SDL_SCANCODE_KP_PERIOD},
                {"Left Ctrl", SDL_SCANCODE_LCTRL},
                {"Right GUI", SDL_SCANCODE_RGUI}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Error error;
        int code = 0;
        assert_true(keys_parse(keys[i].name, &code, &error));
        assert_int_equal(code, keys[i].code);
    }
}

static void a_change_is_saved_without_the_flags_or_the_loss_of_a_line(void **state) {
    (void)state;
    rig_write("txt", "volume = loud\nfrom-the-future = 1\nspeedup = 10\n");
    App *app = rig_open("-s 1e6 --mute");
    assert_contains(app->notice.text, "app_menus.txt:1: volume");
    assert_near(app->options->rules.speedup, 10, 0);
    rig_choose("Settings");
    rig_choose("Theme");
    rig_select("Right paddle size");
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_string_equal(rig_read("txt"), "volume = loud\nfrom-the-future = 1\nspeedup = 10\n"
                                         "theme = 1972\np2-paddle-size = 200\n");
    rig_open("--play");
    assert_near(rig_match()->players[0].size, 160, 0);
    assert_near(rig_match()->players[1].size, 200, 0);
}

static void a_failed_save_gives_a_notice_and_the_game_goes_on(void **state) {
    (void)state;
    App *app = rig_open("--config no-such-folder/settings.txt");
    rig_select("Points");
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_contains(app->notice.text, "could not be saved");
    rig_choose("Play");
    assert_int_equal(rig_match()->rules.points, 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(one_press_of_enter_starts_a_rally_for_two),
        rig_test(flags_preselect_the_title),
        rig_test(the_arena_shows_live_as_it_is_picked),
        rig_test(volley_is_a_way_to_play_and_each_way_keeps_its_arena),
        rig_test(every_value_steps_when_it_is_tapped_and_starts_nothing),
        rig_test(escape_pauses_and_never_throws_a_match_away),
        rig_test(a_match_ends_with_a_replay_a_result_and_a_one_key_rematch),
        rig_test(hammering_the_fire_key_does_not_skip_the_result),
        rig_test(a_level_chosen_in_the_menu_outlasts_a_stored_bot_but_not_a_flag),
        rig_test(a_mouse_alone_reaches_every_screen),
        rig_test(binding_a_key_in_use_swaps_the_two_and_lasts),
        rig_test(key_names_are_the_scancodes_that_sdl_means),
        rig_test(a_change_is_saved_without_the_flags_or_the_loss_of_a_line),
        rig_test(a_failed_save_gives_a_notice_and_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
