/* The frame loop: time, keys, and what interrupts play. */
#include "rig.h"

#include "support/game.h"

const char RIG_NAME[] = "loop";

static double paddle_y(int side) {
    return rig_match()->players[side].position.y;
}

static void match_and_duration_are_the_same_at_any_frame_rate(void **state) {
    static const int rates[] = {5, 15, 60, 144, 240, 1000};
    (void)state;
    Game *reference = game_start("--p1 hard --p2 easy --arena party --seed 1 -s 1500", NULL, NULL);
    game_play(reference, 3);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        App *app = rig_open(
            "--play --p1 hard --p2 easy --arena party -s 1500 --seconds 3 --window 160x90");
        int frames = 0;
        for (; !navigator_run_is_over(&app->navigator); frames++)
            frame_advance(app, 1.0 / rates[i]);
        assert_between(frames, 3 * rates[i], 3 * rates[i] + 1);
        assert_true(match_hash(rig_match()) == match_hash(&reference->session.match));
    }
}

static void the_picture_shows_the_present_between_ticks(void **state) {
    (void)state;
    App *app = rig_open("--play --ball 800,450,1,0 -s 1000");
    frame_advance(app, 0.0105);
    assert_int_equal(rig_match()->ticks, 2);
    assert_near(app->current.playback.scene.picture.balls[0].position.x, 810.5, 1e-9);
}

static void a_key_press_moves_the_paddle_in_the_next_frame_drawn(void **state) {
    const Bounds above_paddle = {{55, 360}, {65, 368}};
    (void)state;
    App *app = rig_open("--play --window 1600x900");
    frame_advance(app, 0.006); /* part of the way through a tick */
    assert_true(rig_brightness(above_paddle) < 80);
    rig_key(SDL_SCANCODE_W, true);
    assert_true(frame_advance(app, FRAME));
    assert_true(rig_brightness(above_paddle) > 150);
}

static void both_players_move_at_once_with_one_key_each(void **state) {
    (void)state;
    rig_open("--play");
    rig_key(SDL_SCANCODE_W, true);
    rig_key(SDL_SCANCODE_DOWN, true);
    rig_run(0.25);
    assert_near(paddle_y(0), 450 - 900 * 0.25, 900 * TICK);
    assert_near(paddle_y(1), 450 + 900 * 0.25, 900 * TICK);
}

static void a_tap_within_one_frame_moves_the_paddle(void **state) {
    (void)state;
    App *app = rig_open("--play");
    frame_advance(app, 0.001);
    rig_key(SDL_SCANCODE_S, true);
    rig_key(SDL_SCANCODE_S, false);
    frame_advance(app, 0.001); /* no tick begins in this frame */
    rig_run(0.1);
    assert_near(paddle_y(0), 450 + 900 * TICK, 1e-9);
}

static void a_key_held_from_the_menu_works_in_the_match(void **state) {
    (void)state;
    rig_open("--arena hills");
    rig_key(SDL_SCANCODE_D, true);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_LEFT);
    rig_run(0.2);
    assert_true(rig_match()->players[0].position.x > 500);
}

static void a_lone_person_may_use_either_set_of_keys(void **state) {
    (void)state;
    rig_open("--play --p2 easy");
    rig_key(SDL_SCANCODE_UP, true);
    rig_run(0.2);
    assert_true(paddle_y(0) < 300);
}

static void a_long_gap_pauses_a_person_and_loses_no_point(void **state) {
    (void)state;
    App *app = rig_open("--play --ball 800,100,1,0");
    frame_advance(app, 30);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    assert_int_equal(rig_match()->ticks, 0);

    app = rig_open("--play");
    rig_run(0.1);
    assert_true(frame_advance(app, 30)); /* the pause is drawn, or the game would seem frozen */

    app = rig_open("--play --p1 easy --p2 easy");
    frame_advance(app, 30);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_between(rig_match()->time, 0.1, 0.5);
}

static void losing_focus_releases_keys_and_pauses_a_person(void **state) {
    (void)state;
    rig_open("--play");
    rig_key(SDL_SCANCODE_W, true);
    rig_run(0.1);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_run(FRAME);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    const double y = paddle_y(0);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_run(0.5);
    assert_near(paddle_y(0), y, 900 * TICK + 1e-9); /* at most the tick that had begun */

    rig_open("--play --p1 easy --p2 easy");
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_run(FRAME);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
}

static void nothing_is_drawn_while_paused_or_hidden(void **state) {
    (void)state;
    App *app = rig_open("--play");
    rig_tap(SDL_SCANCODE_P);
    rig_run(0.3);
    assert_false(frame_advance(app, FRAME));
    assert_true(frame_run(app) >= 0.02);
    rig_window_event(SDL_WINDOWEVENT_EXPOSED);
    assert_true(frame_advance(app, FRAME));

    app = rig_open("");
    rig_window_event(SDL_WINDOWEVENT_MINIMIZED);
    assert_false(frame_advance(app, FRAME));
    rig_window_event(SDL_WINDOWEVENT_RESTORED);
    assert_true(frame_advance(app, FRAME));
}

static void resuming_a_rally_counts_down_first(void **state) {
    (void)state;
    rig_open("--play --ball 800,450,1,0");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Resume");
    rig_run(RESUME_SECONDS - 0.1);
    assert_int_equal(rig_match()->ticks, 0);
    rig_run(0.3);
    assert_true(rig_match()->ticks > 0);
}

static void resuming_just_before_a_serve_counts_down_as_long(void **state) {
    (void)state;
    rig_open("--play");
    rig_run(0.8);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_run(RESUME_SECONDS - 0.1);
    assert_int_equal(rig_match()->phase, PHASE_COUNTDOWN);
    rig_run(0.2);
    assert_int_equal(rig_match()->phase, PHASE_RALLY);
}

static void a_timed_run_ends_on_the_result_screen_hidden_or_scripted(void **state) {
    (void)state;
    App *app = rig_open("--play --seconds 2 --points 1 --ball 1500,50,1,0 --replays=off");
    rig_run(1.9);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
    assert_false(navigator_run_is_over(&app->navigator));
    rig_run(0.2);
    assert_true(navigator_run_is_over(&app->navigator));

    rig_write("script", "0 p1 up\n");
    app = rig_open("--seconds 1 --script app_loop.script --p2 easy");
    rig_window_event(SDL_WINDOWEVENT_MINIMIZED);
    rig_run(1.1);
    assert_true(navigator_run_is_over(&app->navigator));
    assert_int_equal(rig_match()->ticks, 240);
}

static void one_key_steps_one_tick_while_paused(void **state) {
    (void)state;
    App *app = rig_open("--play --debug --ball 800,450,1,0");
    frame_advance(app, 0.006);
    rig_tap(SDL_SCANCODE_P);
    for (int ticks = 2; ticks < 6; ticks++) {
        rig_tap(SDL_SCANCODE_N);
        rig_run(0.1);
        assert_int_equal(rig_match()->ticks, ticks);
    }
    /* A tap brings the menu back, even if another finger has gone down since. */
    assert_false(rig_shows("Resume"));
    rig_finger(SDL_FINGERDOWN, 1, vec2(300, 400));
    rig_finger(SDL_FINGERDOWN, 2, vec2(1300, 400));
    rig_finger(SDL_FINGERUP, 1, vec2(300, 400));
    rig_run(FRAME);
    assert_true(rig_shows("Resume"));
}

static void reloading_keeps_the_score_and_a_broken_edit_keeps_the_arena(void **state) {
    (void)state;
    rig_write("arena", "circle at 800 200 radius 30\n");
    App *app = rig_open("--play --arena app_loop.arena --ball 1500,50,1,0");
    rig_run(0.3);
    rig_write("arena", "circle at 800 200 radius 30\ncircle at 800 700 radius %s\n");
    rig_tap(SDL_SCANCODE_F5);
    assert_contains(app->notice.text, "app_loop.arena:2: radius: '%s' is not a number");
    assert_int_equal(app->current.playback.arena.piece_count, 1);

    rig_write("arena", "circle at 800 200 radius 30\ncircle at 800 700 radius 30\n");
    rig_tap(SDL_SCANCODE_F5);
    assert_int_equal(app->current.playback.arena.piece_count, 2);
    assert_int_equal(rig_match()->receiver, 1);
    assert_int_equal(rig_match()->score[0], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(match_and_duration_are_the_same_at_any_frame_rate),
        rig_test(the_picture_shows_the_present_between_ticks),
        rig_test(a_key_press_moves_the_paddle_in_the_next_frame_drawn),
        rig_test(both_players_move_at_once_with_one_key_each),
        rig_test(a_tap_within_one_frame_moves_the_paddle),
        rig_test(a_key_held_from_the_menu_works_in_the_match),
        rig_test(a_lone_person_may_use_either_set_of_keys),
        rig_test(a_long_gap_pauses_a_person_and_loses_no_point),
        rig_test(losing_focus_releases_keys_and_pauses_a_person),
        rig_test(nothing_is_drawn_while_paused_or_hidden),
        rig_test(resuming_a_rally_counts_down_first),
        rig_test(resuming_just_before_a_serve_counts_down_as_long),
        rig_test(a_timed_run_ends_on_the_result_screen_hidden_or_scripted),
        rig_test(one_key_steps_one_tick_while_paused),
        rig_test(reloading_keeps_the_score_and_a_broken_edit_keeps_the_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
