/* The game explains itself: the briefing, the hints, the pause screen and the calls. */
#include "rig.h"

const char RIG_NAME[] = "words";

static void the_briefing_shows_the_rules_in_force_and_is_not_match_time(void **state) {
    (void)state;
    rig_write("txt", "points = 1\np1-paddle-size = 300\n");
    rig_open("--window 640x360 --arena party -s 1500 --seconds 1");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_true(rig_shows("Party The first point wins Speed 1500, paddles 300 and 160 Pickups: "
                          "grow, split, blaster"));
    assert_true(rig_shows("Left W  S move Space fire Right Up  Down move Right Shift fire"));
    rig_run(BRIEFING_SECONDS - 0.1);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    assert_int_equal(rig_match()->ticks, 0);
    rig_run_until(SCREEN_PLAY, 0.2);
}

static void it_ends_once_both_have_moved_and_a_rematch_has_none(void **state) {
    (void)state;
    rig_open("");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_W);
    rig_run(1);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    rig_tap(SDL_SCANCODE_DOWN);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Restart");
    assert_int_equal(rig_screen(), SCREEN_PLAY);
}

static void a_match_that_skips_the_title_still_tells_its_rules(void **state) {
    (void)state;
    rig_open("--play --points 5");
    assert_true(rig_shows("First to 5, with a lead of two"));
    rig_run(1);
    assert_false(rig_shows("First to"));
}

static void the_title_tells_the_truth_about_one_point(void **state) {
    (void)state;
    rig_open("--window 960x540 --points 1");
    rig_select("Points");
    assert_true(rig_shows("The first point wins"));
}

static void each_control_stays_named_until_it_has_been_used(void **state) {
    (void)state;
    rig_open("--play --window 960x540 --arena hills -s 1");
    rig_tap(SDL_SCANCODE_D);
    rig_run(0.2);
    assert_true(rig_shows("A  D walk W jump"));
    rig_key(SDL_SCANCODE_A, true);
    rig_run(0.5);
    assert_false(rig_shows("A  D"));
    assert_true(rig_shows("W jump Left  Right walk Up jump"));
    rig_tap(SDL_SCANCODE_W);
    assert_false(rig_shows("W jump"));
    assert_true(rig_shows("Esc pause"));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(rig_shows("A  D walk W jump Right Left  Right walk Up jump Esc pause R replay M "
                          "mute F11 full screen"));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_false(rig_shows("pause"));
}

static void hints_are_for_the_device_in_use(void **state) {
    static VirtualPad pad;
    (void)state;
    rig_open("--window 844x390 --arena hills --pickups blaster");
    rig_use_touch(true);
    rig_press("Play", 0);
    assert_true(rig_shows("Left drag to walk drag up to jump 2nd finger fires"));
    rig_skip_until(SCREEN_PLAY);
    rig_tap(SDL_SCANCODE_LEFT);
    assert_true(rig_shows("drag to walk drag up to jump Left  Right walk Up jump"));
    rig_plug(&pad, 1);
    SDL_JoystickSetVirtualButton(pad.joystick, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    rig_run(FRAME);
    rig_app()->notice.seconds_left = 0;
    assert_true(rig_shows("Stick walk A jump"));
}

static void a_fourth_touch_is_called_by_name_and_a_grounded_ball_is_not(void **state) {
    (void)state;
    for (int on_head = 0; on_head < 2; on_head++) {
        App *app = rig_open(on_head ? "--play --arena hills --ball 400,400,0,1"
                                    : "--play --arena hills --ball 200,400,0,1");
        bool counted = false;
        for (int i = 0; i < 100 && !app->current.has_point; i++) {
            frame_advance(app, 0.1);
            counted |= rig_shows("touches");
        }
        assert_int_equal(rig_match()->score[1], 1);
        assert_int_equal(counted, on_head);
        assert_int_equal(rig_shows("Fourth touch: Left loses the point"), on_head);
    }
}

static void a_key_that_cannot_be_bound_is_answered(void **state) {
    (void)state;
    rig_open("");
    rig_choose("Settings");
    rig_choose("Keys and controllers");
    rig_choose("Left: down");
    rig_tap(SDL_SCANCODE_F5);
    assert_true(rig_shows("cannot be bound"));
    rig_choose("Left: down");
    rig_tap(SDL_SCANCODE_F12);
    assert_string_equal(rig_widget("Left: down")->value, "F12");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_briefing_shows_the_rules_in_force_and_is_not_match_time),
        rig_test(it_ends_once_both_have_moved_and_a_rematch_has_none),
        rig_test(a_match_that_skips_the_title_still_tells_its_rules),
        rig_test(the_title_tells_the_truth_about_one_point),
        rig_test(each_control_stays_named_until_it_has_been_used),
        rig_test(hints_are_for_the_device_in_use),
        rig_test(a_fourth_touch_is_called_by_name_and_a_grounded_ball_is_not),
        rig_test(a_key_that_cannot_be_bound_is_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
