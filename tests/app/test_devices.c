/* Controllers, the mouse and touch. */
#include "rig.h"

const char RIG_NAME[] = "devices";

static VirtualPad first, second, third;

static Vec2 place(int side) {
    return rig_match()->players[side].position;
}

static void tilt(const VirtualPad *pad, int value, double seconds) {
    SDL_JoystickSetVirtualAxis(pad->joystick, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)value);
    rig_run(seconds);
    SDL_JoystickSetVirtualAxis(pad->joystick, SDL_CONTROLLER_AXIS_LEFTY, 0);
    rig_run(FRAME);
}

static void press(const VirtualPad *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down);
        rig_run(FRAME);
    }
}

static void a_stick_has_a_dead_zone_and_then_sets_the_speed(void **state) {
    (void)state;
    rig_open("--play -s 1");
    rig_plug(&first, 1);
    tilt(&first, 8000, 0.2);
    assert_near(place(0).y, 450, 0);
    tilt(&first, 19600, 0.2);
    assert_near(place(0).y, 450 + 90, 4);
    tilt(&first, -32768, 0.2);
    assert_near(place(0).y, 450 + 90 - 180, 8);
    assert_near(place(1).y, 450, 0);
}

static void a_dpad_and_the_keyboard_play_together(void **state) {
    (void)state;
    rig_open("--play");
    rig_plug(&first, 1);
    SDL_JoystickSetVirtualButton(first.joystick, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    rig_key(SDL_SCANCODE_DOWN, true);
    rig_run(0.2);
    assert_near(place(0).y, 270, 4);
    assert_near(place(1).y, 630, 4);
}

static void only_the_hitter_feels_a_rumble(void **state) {
    (void)state;
    rig_open("--play --ball 1300,450,1,0");
    first.rumbles = second.rumbles = 0;
    rig_plug(&first, 1);
    rig_plug(&second, 2);
    rig_run(0.5);
    assert_int_equal(first.rumbles, 0);
    assert_int_equal(second.rumbles, 1);
}

static void unplugging_pauses_and_replugging_gives_the_same_side_back(void **state) {
    (void)state;
    rig_open("--play");
    rig_plug(&first, 1);
    rig_plug(&second, 2);
    rig_unplug(&second);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    rig_unplug(&first);
    rig_plug(&second, 2); /* with both seats empty */
    press(&second, SDL_CONTROLLER_BUTTON_START);
    rig_run(RESUME_SECONDS);
    tilt(&second, 32767, 0.2);
    assert_near(place(0).y, 450, 0);
    assert_near(place(1).y, 630, 4);
}

static void a_controller_alone_reaches_every_screen(void **state) {
    (void)state;
    App *app = rig_open("--points 1 --paddle-size 20 -s 3000");
    rig_plug(&first, 1);
    tilt(&first, 32767, 0.1);
    press(&first, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(rig_screen(), SCREEN_SETTINGS);
    rig_wait_for_gate();
    press(&first, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(rig_screen(), SCREEN_KEYS);
    tilt(&first, 32767, 0.7); /* held, so it repeats */
    assert_between(app->navigator.stack.open[2].focus, 3, 5);
    press(&first, SDL_CONTROLLER_BUTTON_B);
    press(&first, SDL_CONTROLLER_BUTTON_B);
    press(&first, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press(&first, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    press(&first, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    rig_wait_for_gate();
    press(&first, SDL_CONTROLLER_BUTTON_A);
    rig_run_until(SCREEN_REPLAY, 5);
    rig_wait_for_gate();
    press(&first, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
    rig_wait_for_gate();
    press(&first, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
}

static void the_mouse_steers_no_faster_than_the_paddle_until_a_key_takes_over(void **state) {
    (void)state;
    rig_open("--play -s 1");
    rig_mouse_move(vec2(1200, 790), vec2(1200, 800)); /* a nudge */
    rig_run(0.1);
    assert_near(place(1).y, 450, 0);
    rig_mouse_move(vec2(1200, 800), vec2(1200, 150));
    rig_run(0.2);
    assert_near(place(1).y, 450 - 900 * 0.2, 4);
    rig_run(0.3);
    assert_near(place(1).y, 150, 5);
    assert_near(place(0).y, 450, 0);
    rig_key(SDL_SCANCODE_DOWN, true);
    rig_run(0.2);
    rig_key(SDL_SCANCODE_DOWN, false);
    rig_run(0.3);
    assert_near(place(1).y, 330, 9);
}

static void the_mouse_takes_its_player_while_the_other_holds_a_key(void **state) {
    (void)state;
    rig_open("--play -s 1");
    rig_key(SDL_SCANCODE_W, true);
    for (int y = 500; y < 700; y += 10) {
        rig_mouse_move(vec2(1200, y), vec2(1200, y + 10));
        rig_run(FRAME);
    }
    assert_near(place(1).y, 700, 15);
}

static void a_click_in_a_menu_steers_nobody(void **state) {
    (void)state;
    rig_open("--play -s 1");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_press("Resume", 0);
    rig_run(2);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_near(place(0).y, 450, 0);
}

static void a_stick_held_from_play_does_not_scroll_the_pause_menu(void **state) {
    (void)state;
    App *app = rig_open("--play -s 1");
    rig_plug(&first, 1);
    SDL_JoystickSetVirtualAxis(first.joystick, SDL_CONTROLLER_AXIS_LEFTY, 32767);
    rig_run(0.5);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_run(1.5);
    assert_int_equal(app->navigator.stack.open[0].focus, 0);
}

static void two_fingers_steer_a_half_each_even_in_a_tall_window(void **state) {
    (void)state;
    rig_open("--play -s 1 --window 320x600");
    rig_finger(SDL_FINGERDOWN, 7, vec2(200, 700));
    rig_finger(SDL_FINGERDOWN, 8, vec2(1400, 600));
    rig_finger(SDL_FINGERMOTION, 8, vec2(700, 200)); /* it strays, and keeps its player */
    rig_run(0.5);
    assert_near(place(0).y, 700, 1);
    assert_near(place(1).y, 200, 1);
}

static void a_finger_walks_a_runner_and_jumps_when_it_is_high(void **state) {
    (void)state;
    rig_open("--play --arena hills");
    rig_finger(SDL_FINGERDOWN, 1, vec2(300, 800));
    rig_run(0.3);
    assert_near(place(0).x, 300, 1);
    assert_int_equal(rig_match()->players[0].footing, FOOTING_GROUND);
    const double standing = place(0).y;
    rig_finger(SDL_FINGERMOTION, 1, vec2(300, 300));
    rig_run(0.3);
    assert_true(place(0).y < standing - 150);
}

static void a_spare_controller_takes_the_seat_that_falls_free(void **state) {
    (void)state;
    App *app = rig_open("--play -s 1");
    rig_plug(&first, 1);
    rig_plug(&second, 2);
    rig_plug(&third, 3);
    tilt(&third, 32767, 0.2);
    assert_near(place(1).y, 450, 0);
    rig_unplug(&second);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    assert_contains(app->notice.text,
                    "Right player: controller unplugged, so the spare one takes over");
    press(&third, SDL_CONTROLLER_BUTTON_START);
    rig_run(RESUME_SECONDS);
    tilt(&third, 32767, 0.2);
    assert_near(place(0).y, 450, 0);
    assert_near(place(1).y, 630, 4);
}

static void drift(const VirtualPad *pad, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        SDL_JoystickSetVirtualAxis(pad->joystick, SDL_CONTROLLER_AXIS_LEFTX,
                                   (Sint16)(300 + frame % 2 * 30));
        rig_run(FRAME);
    }
}

static void one_stick_that_drifts_does_not_disturb_another_in_a_menu(void **state) {
    (void)state;
    const App *app = rig_open("");
    rig_plug(&first, 1);
    rig_plug(&second, 2);
    rig_select("Ball speed");
    for (int frame = 0; frame < 8; frame++) {
        SDL_JoystickSetVirtualAxis(first.joystick, SDL_CONTROLLER_AXIS_LEFTX,
                                   (Sint16)(32000 + frame));
        drift(&second, 2);
    }
    assert_near(options_number(app->options, OPTION_BALL_SPEED), 900, 0);
}

static void a_held_dpad_repeats_though_its_own_stick_drifts(void **state) {
    (void)state;
    const App *app = rig_open("");
    rig_plug(&first, 1);
    rig_select("Ball speed");
    SDL_JoystickSetVirtualButton(first.joystick, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    drift(&first, 29); /* the press, and one repeat */
    assert_near(options_number(app->options, OPTION_BALL_SPEED), 1000, 0);
}

static void turning_a_phone_pauses_and_forgets_where_the_finger_was(void **state) {
    (void)state;
    App *app = rig_open("--play --p2 easy -s 1 --window 195x422");
    rig_finger(SDL_FINGERDOWN, 1, vec2(200, 200));
    rig_finger(SDL_FINGERUP, 1, vec2(200, 200));
    rig_run(1);
    const double y = rig_match()->players[0].position.y;
    assert_near(y, 200, 8);
    SDL_SetWindowSize(app->window.handle, 422, 195);
    rig_run(0.2);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    rig_choose("Resume");
    rig_run(3);
    assert_near(rig_match()->players[0].position.y, y, 0);
}

static void a_press_in_a_menu_puts_a_notice_away(void **state) {
    (void)state;
    rig_open("");
    rig_tap(SDL_SCANCODE_M);
    assert_true(rig_shows("Sound off"));
    rig_press("Points", 1);
    assert_false(rig_shows("Sound off"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_stick_has_a_dead_zone_and_then_sets_the_speed),
        rig_test(a_dpad_and_the_keyboard_play_together),
        rig_test(only_the_hitter_feels_a_rumble),
        rig_test(unplugging_pauses_and_replugging_gives_the_same_side_back),
        rig_test(a_controller_alone_reaches_every_screen),
        rig_test(the_mouse_steers_no_faster_than_the_paddle_until_a_key_takes_over),
        rig_test(the_mouse_takes_its_player_while_the_other_holds_a_key),
        rig_test(a_click_in_a_menu_steers_nobody),
        rig_test(a_stick_held_from_play_does_not_scroll_the_pause_menu),
        rig_test(two_fingers_steer_a_half_each_even_in_a_tall_window),
        rig_test(a_finger_walks_a_runner_and_jumps_when_it_is_high),
        rig_test(a_spare_controller_takes_the_seat_that_falls_free),
        rig_test(one_stick_that_drifts_does_not_disturb_another_in_a_menu),
        rig_test(a_held_dpad_repeats_though_its_own_stick_drifts),
        rig_test(turning_a_phone_pauses_and_forgets_where_the_finger_was),
        rig_test(a_press_in_a_menu_puts_a_notice_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
