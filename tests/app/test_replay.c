/* Instant replay. */
#include "rig.h"

#include "game/match.h"

const char RIG_NAME[] = "replay";

/* Plays until a point is scored, and asks to see it again. */
static App *replay_first_point(const char *flags) {
    App *app = rig_open(flags);
    for (int frame = 0; frame < 3600 && !app->current.has_point; frame++)
        rig_run(FRAME);
    rig_tap(SDL_SCANCODE_R);
    assert_int_equal(rig_screen(), SCREEN_REPLAY);
    return app;
}

static void a_replay_ends_in_the_very_goal_and_leaves_the_match_alone(void **state) {
    (void)state;
    replay_first_point("--play --p1 easy --p2 easy --arena windmill -s 1400 --window 160x90");
    const Match before = *rig_match();
    const Picture *shown = &rig_replay()->viewer.scene.picture;
    const Shockwave *goal = &rig_replay()->viewer.scene.effects.shockwaves[SHOCKWAVE_GOAL];
    assert_int_equal(shown->phase, PHASE_RALLY);
    rig_run_until(SCREEN_PLAY, 6);
    for (int side = 0; side < SIDES; side++)
        assert_int_equal(shown->players[side].score, before.score[side]);
    assert_near(goal->position.y, before.balls[0].position.y, 0.1); /* as a recording rounds it */
    assert_true(match_hash(rig_match()) == match_hash(&before));
}

static void a_point_at_any_speed_can_be_watched_bounce_by_bounce(void **state) {
    static const char *const runs[] = {"--play --ball 800,450,1,3 --paddle-size 20 -s 1e6",
                                       "--play --ball 800,450,1,3 --paddle-size 20 -s 1e9"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        replay_first_point(runs[i]);
        const BallPicture *ball = &rig_replay()->viewer.scene.picture.balls[0];
        Vec2 last = vec2(800, 450);
        int frames = 0;
        for (; ball->live; frames++) {
            assert_between(vec2_length(vec2_sub(ball->position, last)), 0, 15);
            last = ball->position;
            rig_run(FRAME);
        }
        assert_near(last.x, 1610, 15);
        assert_near(frames, 810 * sqrt(10) / 800 * 60, 2);
        /* Three walls and the goal, each seen once. */
        assert_int_equal(rig_replay()->viewer.scene.effects.burst_count, 4);
    }
}

static void a_shot_that_waited_is_replayed_from_just_before_it_leaves(void **state) {
    (void)state;
    replay_first_point("--play --paddle-size 20 -s 1e9 --window 160x90");
    const Picture *shown = &rig_replay()->viewer.scene.picture;
    assert_true(shown->balls[0].hold == HOLD_WAITING && shown->aims[0].arrives);
    rig_run(1);
    assert_between(fabs(shown->balls[0].position.x - 800), 300, 450);
}

static void any_key_skips_it(void **state) {
    (void)state;
    replay_first_point("--play --ball 400,50,1,0");
    rig_run(0.3);
    rig_tap(SDL_SCANCODE_Q);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
}

static void only_a_long_rally_or_a_match_point_is_replayed_unasked(void **state) {
    (void)state;
    App *app = rig_open("--play --ball 1400,50,1,0");
    rig_run(1.3);
    assert_true(app->current.has_point);
    assert_int_equal(rig_screen(), SCREEN_PLAY);

    rig_open("--play --ball 800,450,1,0 -s 20000 --speedup 0");
    rig_run(1.5);
    assert_true(rig_match()->stats.rally >= 15);
    rig_key(SDL_SCANCODE_W, true);
    rig_run_until(SCREEN_REPLAY, 3);
    assert_int_equal(rig_match()->score[0] + rig_match()->score[1], 1);

    rig_open("--play --ball 1400,50,1,0 --points 1 --replays=off");
    rig_run_until(SCREEN_RESULT, 1.3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_replay_ends_in_the_very_goal_and_leaves_the_match_alone),
        rig_test(a_point_at_any_speed_can_be_watched_bounce_by_bounce),
        rig_test(a_shot_that_waited_is_replayed_from_just_before_it_leaves),
        rig_test(any_key_skips_it),
        rig_test(only_a_long_rally_or_a_match_point_is_replayed_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
