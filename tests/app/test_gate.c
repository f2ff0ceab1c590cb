/* Input that began on one screen never acts on the next, and steering goes on regardless. */
#include "rig.h"

const char RIG_NAME[] = "gate";

static const char ONE_POINT_UP[] = "--play --ball 1500,50,1,0";

static double paddle_y(int side) {
    return rig_match()->players[side].position.y;
}

static void play_keys_do_not_work_a_pause_that_has_just_opened(void **state) {
    (void)state;
    rig_open(ONE_POINT_UP);
    rig_run(0.3);
    rig_tap(SDL_SCANCODE_ESCAPE);
    for (int i = 0; i < 2; i++) {
        rig_run(0.15);
        rig_tap(SDL_SCANCODE_S);
        rig_run(0.15);
        rig_tap(SDL_SCANCODE_SPACE);
    }
    assert_string_equal(rig_focus(), "Resume");
    for (int i = 0; i < 40; i++) { /* however long it goes on */
        rig_tap(i % 2 ? SDL_SCANCODE_S : SDL_SCANCODE_SPACE);
        rig_run(0.2);
        assert_int_equal(rig_screen(), SCREEN_PAUSE);
    }
    assert_int_equal(rig_match()->score[0], 1);
}

static void enter_is_a_play_key_only_where_it_fires(void **state) {
    (void)state;
    for (int fires = 0; fires < 2; fires++) {
        rig_open(fires ? "--play --arena party" : "--play");
        rig_tap(SDL_SCANCODE_ESCAPE);
        rig_tap(SDL_SCANCODE_RETURN);
        assert_int_equal(rig_screen(), fires ? SCREEN_PAUSE : SCREEN_PLAY);
    }
}

static void a_deliberate_press_acts_in_its_own_frame(void **state) {
    (void)state;
    rig_open("");
    rig_choose("Settings");
    rig_tap(SDL_SCANCODE_DOWN);
    assert_string_equal(rig_focus(), "Left paddle size");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(rig_widget("Left paddle size")->value, "240");

    rig_open("--play");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_run(0.45);
    rig_tap(SDL_SCANCODE_DOWN);
    assert_string_equal(rig_focus(), "Restart");
}

static void whatever_would_drop_a_score_asks_first(void **state) {
    static const char *const ways[][2] = {{"Restart", "Restart"}, {"Leave the match", "Leave"}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        rig_open(ONE_POINT_UP);
        rig_run(0.3);
        rig_tap(SDL_SCANCODE_ESCAPE);
        rig_choose(ways[i][0]);
        assert_int_equal(rig_screen(), SCREEN_CONFIRM);
        rig_rest();
        rig_tap(SDL_SCANCODE_RETURN);
        assert_int_equal(rig_screen(), SCREEN_PAUSE);
        assert_int_equal(rig_match()->score[0], 1);
        rig_choose(ways[i][0]);
        rig_choose(ways[i][1]);
        assert_int_equal(rig_screen(), i == 0 ? SCREEN_PLAY : SCREEN_TITLE);
    }
    rig_open("--play");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Leave the match");
    assert_int_equal(rig_screen(), SCREEN_TITLE);
}

static void closing_the_window_on_a_score_asks_once(void **state) {
    (void)state;
    const App *app = rig_open(ONE_POINT_UP);
    rig_run(0.3);
    for (int asked = 0; asked < 2; asked++) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        rig_run(FRAME);
        assert_int_equal(rig_screen(), SCREEN_CONFIRM);
        assert_int_equal(app->quit, asked);
    }
}

static void mashing_through_the_last_point_skips_nothing(void **state) {
    (void)state;
    for (int device = 0; device < 3; device++) {
        App *app = rig_open("--play --points 1 --ball 1000,50,1,0");
        int replay_presses = 0;
        rig_use_touch(device == 2);
        for (int press = 0; press < 20; press++) {
            if (device == 0)
                rig_tap(SDL_SCANCODE_SPACE);
            else
                rig_point(rig_screen() == SCREEN_RESULT
                              ? rect_middle(rig_widget("Main menu")->place)
                              : vec2(60, 200));
            frame_advance(app, press % 2 ? 0.15 : 0.48);
            replay_presses += rig_screen() == SCREEN_REPLAY;
        }
        assert_true(replay_presses >= 6);
        assert_int_equal(rig_screen(), SCREEN_RESULT);
        assert_string_equal(rig_read("txt"), "");
    }
}

static void the_second_click_of_two_does_nothing_on_the_new_screen(void **state) {
    (void)state;
    for (int touch = 0; touch < 2; touch++) {
        rig_open("--window 568x320");
        rig_use_touch(touch);
        rig_press("Settings", 0);
        rig_run(0.2);
        rig_point(rect_middle(rig_widget("Left paddle size")->place));
        assert_string_equal(rig_read("txt"), "");
        rig_press("Left paddle size", 0);
        assert_contains(rig_read("txt"), "p1-paddle-size = 200");
        rig_teardown(NULL);
    }
    rig_open("--p2 easy");
    rig_press("Play", 0);
    rig_run(0.15);
    rig_point(vec2(100, 100));
    rig_run(1);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
}

static void a_finger_that_lifts_on_a_later_screen_chooses_nothing(void **state) {
    (void)state;
    rig_open("--play -s 1");
    rig_finger(SDL_FINGERDOWN, 1, vec2(300, 220));
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_run(1);
    const Vec2 on_resume =
        view_pixel(&rig_app()->canvas.whole, rect_middle(rig_widget("Resume")->place));
    const View court = rig_layout().court;
    rig_finger(SDL_FINGERUP, 1, view_locate(&court, on_resume));
    rig_run(FRAME);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
}

static void a_held_finger_steers_after_a_replay_a_resume_and_the_start(void **state) {
    (void)state;
    rig_open("--play --ball 1500,50,1,0 --points 3 -s 300");
    rig_finger(SDL_FINGERDOWN, 1, vec2(200, 450));
    rig_run(0.5);
    rig_tap(SDL_SCANCODE_R);
    rig_finger(SDL_FINGERMOTION, 1, vec2(200, 300));
    rig_skip_until(SCREEN_PLAY);
    rig_run(0.6);
    assert_near(paddle_y(0), 300, 1);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_finger(SDL_FINGERMOTION, 1, vec2(200, 500));
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_run(RESUME_SECONDS + 0.4);
    assert_near(paddle_y(0), 500, 1);

    rig_open("");
    rig_finger(SDL_FINGERDOWN, 1, vec2(1400, 200));
    rig_tap(SDL_SCANCODE_RETURN);
    rig_skip_until(SCREEN_PLAY);
    rig_run(0.4);
    assert_near(paddle_y(1), 200, 1);
}

static void the_finger_that_moves_steers_and_not_the_thumb_that_rests(void **state) {
    static const Vec2 thumbs[] = {{-100, 880}, {20, 880}}; /* beside the court, and on it */
    (void)state;
    for (size_t i = 0; i < COUNT_OF(thumbs); i++) {
        rig_open("--play -s 1 --window 844x390");
        rig_finger(SDL_FINGERDOWN, 1, thumbs[i]);
        rig_run(0.2);
        assert_int_equal(paddle_y(0) == 450, i == 0);
        rig_finger(SDL_FINGERDOWN, 2, vec2(300, 400));
        rig_finger(SDL_FINGERMOTION, 2, vec2(300, 250));
        rig_finger(SDL_FINGERMOTION, 1, vec2_add(thumbs[i], vec2(4, 4)));
        rig_finger(SDL_FINGERUP, 2, vec2(300, 250));
        rig_run(0.6);
        assert_near(paddle_y(0), 250, 1);
    }
}

static void trying_the_swing_leaves_the_briefing_up_for_the_other_player(void **state) {
    (void)state;
    rig_open("--rules smash");
    rig_choose("Play");
    rig_rest();
    rig_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
}

static void a_wait_for_a_key_ends_with_its_screen(void **state) {
    (void)state;
    App *app = rig_open("--window 1280x720");
    for (int visit = 0; visit < 2; visit++) {
        rig_choose("Settings");
        rig_choose("Keys and controllers");
        assert_false(rig_shows("Press a key"));
        rig_choose("Left: down");
        assert_true(rig_shows("Press a key"));
        navigation_show(&app->screens.navigation, SCREEN_TITLE); /* as when a friend leaves */
        rig_run(FRAME);
    }
}

static void swinging_on_in_bursts_leaves_the_result_up(void **state) {
    (void)state;
    rig_open("--play --rules smash --points 1 --ball 1590,50,1,0 --replays=off");
    rig_run_until(SCREEN_RESULT, 3);
    for (int burst = 0; burst < 2; burst++) {
        rig_run(0.9);
        rig_tap(SDL_SCANCODE_SPACE);
        assert_int_equal(rig_screen(), SCREEN_RESULT);
    }
    rig_run(0.9);
    rig_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(play_keys_do_not_work_a_pause_that_has_just_opened),
        rig_test(enter_is_a_play_key_only_where_it_fires),
        rig_test(a_deliberate_press_acts_in_its_own_frame),
        rig_test(whatever_would_drop_a_score_asks_first),
        rig_test(closing_the_window_on_a_score_asks_once),
        rig_test(mashing_through_the_last_point_skips_nothing),
        rig_test(the_second_click_of_two_does_nothing_on_the_new_screen),
        rig_test(a_finger_that_lifts_on_a_later_screen_chooses_nothing),
        rig_test(a_held_finger_steers_after_a_replay_a_resume_and_the_start),
        rig_test(the_finger_that_moves_steers_and_not_the_thumb_that_rests),
        rig_test(trying_the_swing_leaves_the_briefing_up_for_the_other_player),
        rig_test(a_wait_for_a_key_ends_with_its_screen),
        rig_test(swinging_on_in_bursts_leaves_the_result_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
