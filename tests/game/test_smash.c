/* The rules of Smash, under the judge. */
#include "game/modes/pong.h"
#include "game/picture.h"
#include "game/player.h"
#include "game/smash.h"
#include "support/game.h"
#include "support/test.h"

/* The ball reaches p1's paddle after one second. */
#define INCOMING "--rules smash -s 800 --ball 880,450,-1,0"

static bool is_caught(const char *script) {
    Game *game = game_start(INCOMING, "", script);
    game_play(game, 1.1);
    return game->session.match.balls[0].hold.stage != HOLD_NONE;
}

static void only_a_swing_in_time_catches_the_ball(void **state) {
    (void)state;
    assert_true(is_caught("0.88 p1 action"));
    assert_true(is_caught("0.99 p1 action\n0.995 p1 none"));
    assert_false(is_caught("0.86 p1 action"));
    assert_false(is_caught("1.01 p1 action"));
    assert_false(is_caught("0 p1 action"));
    assert_false(is_caught("0.5 p1 action\n0.6 p1 none\n0.95 p1 action"));
    assert_true(is_caught("0.4 p1 action\n0.6 p1 none\n0.95 p1 action"));
}

static void up_and_down_aim_until_the_lock_and_it_leaves_twice_as_fast(void **state) {
    (void)state;
    Game *game = game_start(INCOMING, "", "0.95 p1 action\n1.1 p1 down\n1.2 p1 none\n1.4 p1 up");
    const Match *match = &game->session.match;
    game_play_until(game, EVENT_LOCK, 2);
    assert_near(match->time, 1 + AIM_SECONDS, 3 * TICK);
    game_play_until(game, EVENT_SMASH, 1);
    assert_true(match->players[0].position.y == 450 && match->balls[0].position.y == 450);
    assert_near(match_ball_speed(match), 2 * 848, 1e-9);
    assert_near(atan2(match->balls[0].velocity.y, match->balls[0].velocity.x), 0.1 * AIM_RATE,
                1e-9);
}

/* The line skips through the hold, whose end may then round to the tick before or after. */
static void the_aim_line_foretells_where_and_when_the_smash_arrives(void **state) {
    (void)state;
    Game *game = game_start(INCOMING, "", "0.95 p1 action\n1.02 p1 down\n1.15 p1 none");
    const Match *match = &game->session.match;
    Vec2 ends[TICK_RATE] = {0};
    double times[TICK_RATE] = {0};
    int count = 0;
    for (game_play(game, 1.16); match->balls[0].hold.stage != HOLD_NONE; count++) {
        AimLine lines[BALL_LIMIT];
        aim_lines_find(lines, match, &game->invocation.arena);
        assert_true(count < TICK_RATE && lines[0].arrives);
        ends[count] = lines[0].points[lines[0].count - 1];
        times[count] = match->time + lines[0].seconds;
        game_play(game, TICK);
    }
    assert_true(count > 50);
    while (match->time + 3 * TICK < times[0])
        game_play(game, TICK);
    const MatchBall *ball = &match->balls[0];
    for (int i = 0; i < count; i++) {
        const double seconds = (ends[i].x - ball->position.x) / ball->velocity.x;
        assert_near(ends[i].y, ball->position.y + seconds * ball->velocity.y, 1e-9);
        assert_near(times[i], match->time + seconds, 1.001 * TICK);
    }
}

static void a_block_returns_it_at_classic_pace_and_the_count_stands(void **state) {
    (void)state;
    Game *game = game_start(INCOMING, "", "0.95 p1 action");
    const Match *match = &game->session.match;
    game_play(game, 2.6);
    assert_int_equal(match->balls[0].hitter, 1);
    assert_near(match_ball_speed(match), 800 * 1.06 * 1.06, 1e-9);
    assert_near(match->stats.smash_speed, 2 * 848, 1e-9);
}

/* Swings just before each ball arrives, and never moves. */
static Input swing_in_time(void *context, const Match *match, int side) {
    const Arena *arena = context;
    const Arrival arrival = forecast_arrival(match, arena, paddle_reach(match, arena, side));
    return (Input){.action = arrival.found && arrival.time - match->time < SWING_SECONDS / 2};
}

static void the_warning_shrinks_to_its_least_as_the_speed_doubles_to_the_limit(void **state) {
    (void)state;
    Game *game = game_start(INCOMING, "", NULL);
    const Match *match = &game->session.match;
    for (int side = 0; side < SIDES; side++)
        session_set_controller(&game->session, side,
                               (Controller){swing_in_time, &game->invocation.arena});
    double warning = 1;
    for (int smash = 1; smash <= 24; smash++) {
        game_play_until(game, EVENT_LOCK, 2);
        const double locked = match->time;
        game_play_until(game, EVENT_CATCH, 2);
        assert_near(match->stats.smash_speed, fmin(848 * pow(2, smash), 1e9), 1e-3);
        assert_between(match->time - locked, 0.3, warning + 2 * TICK);
        warning = match->time - locked;
    }
    assert_near(warning, 0.3, 3 * TICK);
}

static void a_ball_caught_against_a_wall_stays_exact(void **state) {
    (void)state;
    for (int y = 10; y <= 40; y += 3) {
        char flags[100];
        (void)snprintf(flags, sizeof flags, "--rules smash -s 800 --ball 880,%d,-1,0", y);
        Game *game = game_start(flags, "", "0 p1 up\n0.95 p1 up action");
        game_play_until(game, EVENT_SMASH, 2);
        game_play_until(game, EVENT_GOAL, 30);
        assert_int_equal(game->session.match.stats.stalls, 0);
    }
}

static void it_stays_exact_among_split_balls_bolts_and_stuns(void **state) {
    (void)state;
    Game *game = game_start("--arena sluice --rules smash --pickups split,blaster,grow --p1 hard "
                            "--p2 normal --points 0",
                            NULL, NULL);
    int held_with_others = 0;
    while (game->session.match.time < 400) {
        game_play(game, 0.1);
        held_with_others += match_ball_count(&game->session.match) > 1 &&
                            smash_held_ball(&game->session.match, 0) != NULL;
    }
    assert_true(held_with_others > 0 && game->judge.events[EVENT_STUN] > 0);
    assert_int_equal(game->session.match.stats.stalls, 0);
}

typedef enum { KEY_NEVER, KEY_HELD, KEY_MASHED, KEY_HABITS } KeyHabit;

typedef struct {
    const Arena *arena;
    KeyHabit habit;
} Habit;

/* Keeps its paddle level with the ball, with no delay and no error. */
static Input follow_the_ball(void *context, const Match *match, int side) {
    const Habit *habit = context;
    const MatchBall *ball = &match->balls[0];
    Input input =
        player_steer(match, habit->arena->mode, side, ball->live ? ball->position.y : 450);
    input.action =
        habit->habit == KEY_HELD || (habit->habit == KEY_MASHED && match->ticks % 24 < 12);
    return input;
}

static void following_the_ball_perfectly_is_not_enough_to_beat_hard(void **state) {
    (void)state;
    static Session session;
    MatchSetup setup = game_start("--rules smash --p2 hard", "", NULL)->session.setup;
    for (Habit habit = {setup.arena, KEY_NEVER}; habit.habit < KEY_HABITS; habit.habit++) {
        for (setup.seed = 1; setup.seed <= 8; setup.seed++) {
            session_init(&session, &setup);
            session_set_controller(&session, 0, (Controller){follow_the_ball, &habit});
            while (session.match.phase != PHASE_OVER && session.match.time < 600)
                session_step(&session);
            assert_int_equal(session.match.winner, 1);
        }
    }
}

static void a_ball_that_splits_off_a_smash_comes_at_the_usual_pace(void **state) {
    (void)state;
    Game *game = game_start(INCOMING " --pickups split", "", "0.95 p1 action");
    Match *match = &game->session.match;
    game_play_until(game, EVENT_CATCH, 2);
    match->stats.smash_speed = 5000;
    match->players[0].effects[PICKUP_SPLIT].uses = 1;
    game_play_until(game, EVENT_SMASH, 2);
    game_play(game, 2 * TICK);
    assert_near(vec2_length(match->balls[0].velocity), 10000, 1e-6);
    assert_true(match->balls[1].live);
    assert_near(vec2_length(match->balls[1].velocity), 800 * 1.06, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_swing_in_time_catches_the_ball),
        cmocka_unit_test(up_and_down_aim_until_the_lock_and_it_leaves_twice_as_fast),
        cmocka_unit_test(the_aim_line_foretells_where_and_when_the_smash_arrives),
        cmocka_unit_test(a_block_returns_it_at_classic_pace_and_the_count_stands),
        cmocka_unit_test(the_warning_shrinks_to_its_least_as_the_speed_doubles_to_the_limit),
        cmocka_unit_test(a_ball_caught_against_a_wall_stays_exact),
        cmocka_unit_test(it_stays_exact_among_split_balls_bolts_and_stuns),
        cmocka_unit_test(following_the_ball_perfectly_is_not_enough_to_beat_hard),
        cmocka_unit_test(a_ball_that_splits_off_a_smash_comes_at_the_usual_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
