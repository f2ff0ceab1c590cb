/* Input that began on one screen never acts on the next, and steering goes on regardless. */
#include "rig.h"

const char RIG_NAME[] = "gate";

static const char ONE_POINT_UP[] = "--play --ball 1500,50,1,0";

static double paddle_y(int side) {
    return rig_match()->players[side].position.y;
}

static void mashing_from_play_does_not_work_the_pause(void **state) {
    (void)state;
    rig_open(ONE_POINT_UP);
    rig_run(0.3);
    rig_tap(SDL_SCANCODE_W);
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

static void arrow_after_arrow_works_the_pause_within_a_second(void **state) {
    (void)state;
    rig_open(ONE_POINT_UP);
    rig_tap(SDL_SCANCODE_UP);
    rig_tap(SDL_SCANCODE_ESCAPE);
    for (int i = 0; i < 5; i++) {
        assert_string_equal(rig_focus(), "Resume");
        rig_run(0.2);
        rig_tap(SDL_SCANCODE_DOWN);
    }
    assert_string_equal(rig_focus(), "Restart");
}

static void enter_is_a_play_key_only_where_it_fires(void **state) {
    (void)state;
    for (int fires = 0; fires < 2; fires++) {
        rig_open(fires ? "--play --arena party" : "--play");
        rig_tap(SDL_SCANCODE_W);
        rig_tap(SDL_SCANCODE_ESCAPE);
        rig_tap(SDL_SCANCODE_RETURN);
        assert_int_equal(rig_screen(), fires ? SCREEN_PAUSE : SCREEN_PLAY);
    }
}

static void a_deliberate_press_acts_in_its_own_frame(void **state) {
    (void)state;
    rig_open("");
    rig_choose("Settings");
    for (int above = rig_item("Left paddle size"); above > 0; above--)
        rig_tap(SDL_SCANCODE_DOWN);
    assert_string_equal(rig_focus(), "Left paddle size");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(rig_widget("Left paddle size")->value, "240");

    rig_open("--play");
    rig_tap(SDL_SCANCODE_ESCAPE);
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
        rig_tap(SDL_SCANCODE_RETURN);
        assert_int_equal(rig_screen(), SCREEN_PLAY);
        assert_int_equal(rig_match()->score[0], 1);
        rig_tap(SDL_SCANCODE_ESCAPE);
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
        assert_int_equal(navigator_run_is_over(&app->navigator), asked);
    }
}

static void keep_playing_goes_back_to_the_match(void **state) {
    (void)state;
    rig_open(ONE_POINT_UP);
    rig_run(0.3);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    rig_run(FRAME);
    rig_choose("Keep playing");
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_int_equal(rig_match()->score[0], 1);
}

typedef enum { BY_SPACE, BY_ENTER, BY_MOUSE, BY_TOUCH, WAYS_TO_PRESS } WayToPress;

static const char LAST_POINT[] = "--play --window 568x320 --points 1 --ball 1000,50,1,0";

static Vec2 place_on_result(const char *label) {
    rig_open(LAST_POINT);
    rig_finish();
    return rect_center(rig_widget(label)->place);
}

static void press(WayToPress way, Vec2 at) {
    rig_use_touch(way == BY_TOUCH);
    if (way == BY_SPACE || way == BY_ENTER)
        rig_tap(way == BY_SPACE ? SDL_SCANCODE_SPACE : SDL_SCANCODE_RETURN);
    else
        rig_point(at);
}

static void mashing_through_the_last_point_skips_and_starts_nothing(void **state) {
    (void)state;
    const Vec2 rematch = place_on_result("Rematch");
    for (WayToPress way = 0; way < WAYS_TO_PRESS; way++) {
        App *app = rig_open(LAST_POINT);
        int replay_presses = 0;
        int result_presses = 0;
        for (int i = 0; i < 60 && result_presses < 12; i++) {
            press(way, vec2_add(rematch, vec2(i % 3 * 8, 0)));
            frame_advance(app, i % 2 ? 0.1 : 0.35);
            replay_presses += rig_screen() == SCREEN_REPLAY;
            result_presses += rig_screen() == SCREEN_RESULT;
        }
        assert_true(replay_presses >= 8);
        assert_int_equal(result_presses, 12);
        assert_int_equal(app->current.match_count, 1);
    }
}

static void a_new_press_acts_within_a_second_however_fast_it_is_repeated(void **state) {
    static const double gaps[] = {0.5, 0.2};
    (void)state;
    const Vec2 rematch = place_on_result("Rematch");
    for (int workshop_arena = 0; workshop_arena < 4 * WAYS_TO_PRESS; workshop_arena++) {
        const bool on_replay = workshop_arena & 1;
        App *app = rig_open(LAST_POINT);
        app->options->prefs.replays = on_replay;
        const ScreenId screen = on_replay ? SCREEN_REPLAY : SCREEN_RESULT;
        for (int i = 0; i < 100 && rig_screen() != screen; i++)
            frame_advance(app, 0.2);
        const double opened = app->gate.now;
        for (int i = 0; i < 10 && rig_screen() == screen; i++) {
            if (i > 0)
                frame_advance(app, gaps[workshop_arena >> 1 & 1] - FRAME);
            press((WayToPress)(workshop_arena >> 2), rematch);
        }
        assert_int_equal(rig_screen(), on_replay ? SCREEN_RESULT : SCREEN_PLAY);
        assert_true(app->gate.now - opened <= 1 + 2 * FRAME);
    }
}

static void a_late_swing_is_ignored_and_a_later_one_cannot_leave(void **state) {
    (void)state;
    const Vec2 usual_exit = place_on_result("Main menu");
    App *app = rig_open(LAST_POINT);
    app->options->prefs.replays = false;
    press(BY_TOUCH, usual_exit);
    rig_run_until(SCREEN_RESULT, 3);
    rig_run(0.5);
    press(BY_SPACE, usual_exit);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
    rig_run(0.6);
    press(BY_TOUCH, usual_exit);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
    rig_press("Main menu", 0);
    assert_int_equal(rig_screen(), SCREEN_TITLE);
}

static void only_the_second_half_of_a_double_click_is_dropped(void **state) {
    (void)state;
    for (int touch = 0; touch < 2; touch++) {
        rig_open("--play --window 568x320");
        rig_use_touch(touch);
        rig_point(rect_center(rig_layout().pause));
        const Rect button = rig_widget("Settings")->place;
        const Vec2 settings = {rect_center(button).x, button.min.y + 8}; /* over a value there */
        rig_point(settings); /* at once, but in another place */
        assert_int_equal(rig_screen(), SCREEN_SETTINGS);
        rig_run(0.2);
        rig_point(vec2_add(settings, vec2(3, 3)));
        assert_string_equal(rig_read("txt"), "");
        rig_run(0.2);
        rig_point(settings); /* a third */
        assert_string_not_equal(rig_read("txt"), "");
        rig_teardown(NULL);
    }
    rig_open("--p2 easy");
    rig_press("Play", 0);
    rig_run(0.15);
    rig_point(vec2(100, 100));
    rig_run(1);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
}

/* In court units, as the rig's fingers are. */
static Vec2 middle_of(const char *label) {
    const Viewport court = rig_layout().court;
    return viewport_from_pixel(&court, viewport_to_pixel(&rig_app()->canvas.window_view,
                                                         rect_center(rig_widget(label)->place)));
}

static void a_cancelled_touch_is_no_tap(void **state) {
    (void)state;
    rig_open("--window 568x320");
    const Vec2 play = rect_center(rig_widget("Play")->place);
    rig_finger(SDL_FINGERDOWN, 1, middle_of("Play"));
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = SDL_FINGERUP,
                                           .touchId = 1,
                                           .fingerId = 1,
                                           .x = (float)(play.x / 568),
                                           .y = (float)(play.y / 320),
                                           .pressure = -1}});
    rig_run(FRAME);
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    rig_use_touch(true);
    rig_point(play);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
}

static void a_second_finger_does_not_cancel_a_tap(void **state) {
    (void)state;
    for (int thumb_lifts = 0; thumb_lifts < 2; thumb_lifts++) {
        rig_open("--window 568x320");
        const Vec2 play = middle_of("Play");
        rig_finger(SDL_FINGERDOWN, 1, play);
        rig_finger(SDL_FINGERDOWN, 2, vec2(1, 1));
        if (thumb_lifts)
            rig_finger(SDL_FINGERUP, 2, vec2(1, 1));
        rig_finger(SDL_FINGERUP, 1, play);
        rig_run(FRAME);
        assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    }
}

static void enter_plays_wherever_the_mouse_rests_and_after_a_value_has_changed(void **state) {
    static const char *const items[] = {"Arena", "Ball speed", "Right player", "Settings", "Quit"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        rig_open("--window 960x540");
        rig_mouse_move(vec2(0, 0), middle_of(items[i]));
        rig_tap(SDL_SCANCODE_RETURN);
        assert_int_equal(rig_screen(), SCREEN_BRIEFING);
        assert_string_equal(rig_read("txt"), "");
    }
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        rig_open("--window 960x540 -s 800");
        if (by_mouse) {
            rig_press("Ball speed", 1);
        } else {
            rig_select("Ball speed");
            rig_tap(SDL_SCANCODE_RIGHT);
        }
        rig_tap(SDL_SCANCODE_RETURN);
        assert_int_equal(rig_screen(), SCREEN_BRIEFING);
        assert_near(rig_match()->rules.serve_speed, 900, 0);
    }
}

static void a_pointer_that_has_strayed_keeps_its_player_through_a_replay(void **state) {
    (void)state;
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        rig_open("--play --ball 1500,50,1,0 --points 3 -s 300");
        if (by_mouse) {
            rig_mouse_move(vec2(200, 100), vec2(200, 450));
            rig_mouse_move(vec2(200, 450), vec2(1000, 450));
        } else {
            rig_finger(SDL_FINGERDOWN, 1, vec2(200, 450));
            rig_finger(SDL_FINGERMOTION, 1, vec2(1000, 450));
        }
        rig_run(0.5);
        rig_tap(SDL_SCANCODE_R);
        rig_wait_out_replay(SCREEN_PLAY);
        if (by_mouse)
            rig_mouse_move(vec2(1000, 450), vec2(1000, 300));
        else
            rig_finger(SDL_FINGERMOTION, 1, vec2(1000, 300));
        rig_run(0.6);
        assert_near(paddle_y(0), 300, 5);
        assert_near(paddle_y(1), 450, 0);
    }
}

static void a_tap_in_the_margin_swings_and_steers(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        App *app = rig_open("--play --rules smash -s 1 --window 844x390");
        rig_finger(SDL_FINGERDOWN, 1, vec2(side == 0 ? -100 : 1700, 200));
        frame_advance(app, 0);
        assert_true(controls_read(&app->controls, rig_match(), side).action);
        assert_false(controls_read(&app->controls, rig_match(), 1 - side).action);
        rig_run(0.5);
        assert_near(paddle_y(side), 200, 3);
    }
}

static void a_flick_upwards_jumps_from_anywhere_and_a_drag_does_not(void **state) {
    (void)state;
    for (int y = 150; y < 900; y += 350) {
        rig_open("--play --arena beach -s 1 --window 844x390");
        const double standing = paddle_y(0);
        rig_finger(SDL_FINGERDOWN, 1, vec2(400, y));
        rig_finger(SDL_FINGERMOTION, 1, vec2(200, y - 70));
        rig_finger(SDL_FINGERMOTION, 1, vec2(400, y));
        rig_run(0.15);
        assert_near(paddle_y(0), standing, 10);
        rig_finger(SDL_FINGERMOTION, 1, vec2(405, y - 45));
        rig_finger(SDL_FINGERMOTION, 1, vec2(410, y - 90));
        rig_run(0.15);
        assert_true(paddle_y(0) < standing - 60);
    }
}

static void a_finger_that_lifts_on_a_later_screen_chooses_nothing(void **state) {
    (void)state;
    rig_open("--play -s 1");
    rig_finger(SDL_FINGERDOWN, 1, vec2(300, 220));
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_run(1);
    const Vec2 on_resume =
        viewport_to_pixel(&rig_app()->canvas.window_view, rect_center(rig_widget("Resume")->place));
    const Viewport court = rig_layout().court;
    rig_finger(SDL_FINGERUP, 1, viewport_from_pixel(&court, on_resume));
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
    rig_wait_out_replay(SCREEN_PLAY);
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
    rig_wait_out_briefing();
    rig_run(0.4);
    assert_near(paddle_y(1), 200, 1);
}

static void the_finger_that_moves_steers_and_not_the_thumb_that_rests(void **state) {
    static const Vec2 thumbs[] = {{-100, 880}, {20, 880}}; /* beside the court, and on it */
    (void)state;
    for (size_t i = 0; i < COUNT_OF(thumbs); i++) {
        rig_open("-s 1 --window 844x390");
        rig_finger(SDL_FINGERDOWN, 1, thumbs[i]);
        rig_tap(SDL_SCANCODE_RETURN);
        rig_wait_out_briefing();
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
    rig_wait_for_gate();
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
        navigator_act(&app->navigator, action_of(ACTION_SHOW_TITLE)); /* as when a friend leaves */
        rig_run(FRAME);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(mashing_from_play_does_not_work_the_pause),
        rig_test(arrow_after_arrow_works_the_pause_within_a_second),
        rig_test(enter_is_a_play_key_only_where_it_fires),
        rig_test(a_deliberate_press_acts_in_its_own_frame),
        rig_test(whatever_would_drop_a_score_asks_first),
        rig_test(closing_the_window_on_a_score_asks_once),
        rig_test(keep_playing_goes_back_to_the_match),
        rig_test(mashing_through_the_last_point_skips_and_starts_nothing),
        rig_test(a_new_press_acts_within_a_second_however_fast_it_is_repeated),
        rig_test(a_late_swing_is_ignored_and_a_later_one_cannot_leave),
        rig_test(only_the_second_half_of_a_double_click_is_dropped),
        rig_test(a_cancelled_touch_is_no_tap),
        rig_test(a_second_finger_does_not_cancel_a_tap),
        rig_test(enter_plays_wherever_the_mouse_rests_and_after_a_value_has_changed),
        rig_test(a_pointer_that_has_strayed_keeps_its_player_through_a_replay),
        rig_test(a_tap_in_the_margin_swings_and_steers),
        rig_test(a_flick_upwards_jumps_from_anywhere_and_a_drag_does_not),
        rig_test(a_finger_that_lifts_on_a_later_screen_chooses_nothing),
        rig_test(a_held_finger_steers_after_a_replay_a_resume_and_the_start),
        rig_test(the_finger_that_moves_steers_and_not_the_thumb_that_rests),
        rig_test(trying_the_swing_leaves_the_briefing_up_for_the_other_player),
        rig_test(a_wait_for_a_key_ends_with_its_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
