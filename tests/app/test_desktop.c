/* Living with the desktop: sleep, full screen, its keys, its mouse and its screen saver. */
#include "rig.h"

const char RIG_NAME[] = "desktop";

static bool has_flag(const App *app, Uint32 flag) {
    return (SDL_GetWindowFlags(app->window.handle) & flag) != 0;
}

static void tap(SDL_Scancode place, SDL_Keycode meaning, Uint16 modifiers) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {place, meaning, modifiers, 0}}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    rig_key(place, false);
    rig_run(FRAME);
}

static void a_sleep_that_only_the_wall_clock_saw_pauses(void **state) {
    (void)state;
    App *app = rig_open("--play");
    app->last_wall_clock += 3600; /* the clock was put back */
    app->last_counter = (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
    frame_run(app);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    app->last_wall_clock -= 60;
    frame_run(app);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
}

static void the_full_screen_setting_follows_the_window(void **state) {
    (void)state;
    const App *app = rig_open("--play");
    rig_tap(SDL_SCANCODE_F11);
    rig_run(0.6);
    assert_contains(rig_read("txt"), "fullscreen = on");
    SDL_SetWindowFullscreen(app->window.handle, 0);
    rig_window_event(SDL_WINDOWEVENT_SIZE_CHANGED);
    rig_run(FRAME);
    assert_false(app->options->prefs.fullscreen);
    assert_null(SDL_strstr(rig_read("txt"), "fullscreen = on"));
    rig_tap(SDL_SCANCODE_F11);
    assert_true(has_flag(app, SDL_WINDOW_FULLSCREEN));
}

static void alt_enter_toggles_full_screen_and_chooses_nothing(void **state) {
    (void)state;
    const App *app = rig_open("");
    tap(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT);
    assert_true(has_flag(app, SDL_WINDOW_FULLSCREEN));
    tap(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, KMOD_RALT);
    assert_false(has_flag(app, SDL_WINDOW_FULLSCREEN));
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_false(app->controls.keyboard.tapped[SDL_SCANCODE_RETURN]);
}

static void an_alt_that_a_player_has_bound_leaves_enter_alone(void **state) {
    (void)state;
    rig_write("txt", "p1-action = Left Alt\n");
    const App *app = rig_open("--play");
    tap(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT);
    assert_false(has_flag(app, SDL_WINDOW_FULLSCREEN));
}

static void whichever_key_is_esc_pauses_and_cannot_be_bound(void **state) {
    (void)state;
    const App *app = rig_open("--play");
    tap(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, KMOD_NONE);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    rig_choose("Settings");
    rig_choose("Keys and controllers");
    rig_choose("Left: up, jump");
    tap(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, KMOD_NONE);
    assert_false(stack_wants_every_key(&app->navigator.stack));
    assert_int_equal(app->options->prefs.keys[0][CONTROL_UP], SDL_SCANCODE_W);
}

static void the_mouse_is_kept_in_only_while_it_steers(void **state) {
    static const SDL_Scancode ways_out[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_W};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        const App *app = rig_open("--play -s 1");
        rig_run(FRAME);
        assert_false(has_flag(app, SDL_WINDOW_MOUSE_GRABBED));
        rig_mouse_move(vec2(200, 400), vec2(200, 600));
        rig_run(FRAME);
        assert_true(has_flag(app, SDL_WINDOW_MOUSE_GRABBED));
        rig_tap(ways_out[i]);
        assert_false(has_flag(app, SDL_WINDOW_MOUSE_GRABBED));
    }
    const App *app = rig_open("--play --p1 easy --p2 easy");
    rig_mouse_move(vec2(200, 400), vec2(200, 600));
    rig_run(FRAME);
    assert_false(has_flag(app, SDL_WINDOW_MOUSE_GRABBED));
}

static void the_screen_saver_is_held_off_only_during_play(void **state) {
    (void)state;
    rig_open("");
    assert_true(SDL_IsScreenSaverEnabled());
    rig_choose("Play");
    assert_false(SDL_IsScreenSaverEnabled());
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(SDL_IsScreenSaverEnabled());

    rig_open("--play --p1 easy --p2 easy");
    assert_false(SDL_IsScreenSaverEnabled());
    rig_window_event(SDL_WINDOWEVENT_MINIMIZED);
    rig_run(FRAME);
    assert_true(SDL_IsScreenSaverEnabled());

    rig_open("--play --points 1 --ball 100,50,1,0");
    rig_run_until(SCREEN_REPLAY, 5);
    rig_run(FRAME);
    assert_false(SDL_IsScreenSaverEnabled());

    navigator_act(&rig_open("")->navigator,
                  (Action){ACTION_WATCH_FILE, .path = SAMPLES "/volley.pongrec"});
    rig_run(0.5);
    assert_false(SDL_IsScreenSaverEnabled());
    rig_tap(SDL_SCANCODE_P);
    assert_true(SDL_IsScreenSaverEnabled());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_sleep_that_only_the_wall_clock_saw_pauses),
        rig_test(the_full_screen_setting_follows_the_window),
        rig_test(alt_enter_toggles_full_screen_and_chooses_nothing),
        rig_test(an_alt_that_a_player_has_bound_leaves_enter_alone),
        rig_test(whichever_key_is_esc_pauses_and_cannot_be_bound),
        rig_test(the_mouse_is_kept_in_only_while_it_steers),
        rig_test(the_screen_saver_is_held_off_only_during_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
