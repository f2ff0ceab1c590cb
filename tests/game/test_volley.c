/* Runners, their ground, and the rules of volley. */
#include "game/modes/runner.h"
#include "game/player.h"
#include "support/scenario.h"
#include "support/test.h"

#define FLAT "mode volley\nground 0 800 1600 800\n"

static const double RADIUS = 56;

static double line_height(const Ground *ground, double x) {
    const Vec2 *right = &ground->points[1];
    while (right->x < x)
        right++;
    return right->y + (right[-1].y - right->y) * (right->x - x) / (right->x - right[-1].x);
}

/* The distance from a runner's body to the nearest piece of ground that is steeper than 1 in 4. */
static double gap_to_slopes(const Game *game, const Player *runner) {
    const Arena *arena = &game->invocation.arena;
    double gap = HUGE_VAL;
    for (int i = 0; i < arena->ground.count - 1; i++) {
        const Vec2 *left = &arena->ground.points[i];
        for (int x = -8; x <= 8 && 4 * fabs(left[1].y - left->y) > left[1].x - left->x; x++)
            gap = fmin(gap, oracle_gap(&game->judge.shapes[ID_PIECE + i], 0, runner->position.x + x,
                                       runner->position.y) -
                                RADIUS);
    }
    return gap;
}

/* How far a runner is from standing on the line or resting against a steep slope. */
static double gap_to_ground(const Game *game, const Player *runner) {
    const double line = line_height(&game->invocation.arena.ground, runner->position.x);
    return fmin(line - runner->position.y - RADIUS, gap_to_slopes(game, runner));
}

static Game *start_on_random_ground(Random *random, const char *flags, const char *script) {
    static Text arena;
    text_cut(&arena, 0);
    text_add(&arena, "mode volley\n");
    scenario_add_ground(&arena, random, 60);
    return game_start_without_ball(flags, arena.bytes, script);
}

static void a_walker_keeps_to_random_ground_and_never_catches(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        Game *game = start_on_random_ground(&random, i % 3 ? "" : "--paddle-speed 2e4",
                                            "0 p1 left\n4 p1 right");
        const Player *runner = &game->session.match.players[0];
        for (int tick = 0; tick < 12 * TICK_RATE; tick++) {
            const double before = runner->position.x;
            const double end = tick < 4 * TICK_RATE ? 64 : 736;
            game_play(game, TICK);
            assert_true(before == end || fabs(runner->position.x - end) < fabs(before - end));
            if (tick % 8 == 0) /* 17 points fill its flat top to within 0.003 */
                assert_between(gap_to_ground(game, runner), -1e-9, 0.003);
            assert_true(runner->footing == FOOTING_GROUND && runner->fall_speed == 0);
        }
        assert_near(runner->position.x, 736, 0);
    }
}

static void a_jumper_never_sinks_into_random_ground_and_lands(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 60; i++) {
        Game *game = start_on_random_ground(&random, "", "0 p2 up left\n1 p2 up right\n3 p2 none");
        const Player *runner = &game->session.match.players[1];
        double gap = 0;
        double widest = 0;
        for (int tick = 0; tick < 5 * TICK_RATE; tick++) {
            game_play(game, TICK);
            gap = line_height(&game->invocation.arena.ground, runner->position.x) -
                  runner->position.y - RADIUS;
            widest = fmax(widest, gap);
            assert_true(gap > -1e-9);
        }
        assert_true(widest > 100 && gap_to_ground(game, runner) < 0.003 &&
                    runner->footing == FOOTING_GROUND);
    }
}

static double highest_in(Game *game, double seconds) {
    double least = HUGE_VAL;
    for (int tick = 0; tick < (int)(seconds * TICK_RATE); tick++) {
        game_play(game, TICK);
        least = fmin(least, game->session.match.players[0].position.y);
    }
    return 800 - RADIUS - least;
}

static void a_jump_is_as_high_under_any_gravity(void **state) {
    (void)state;
    static const char *const arenas[] = {FLAT "gravity 300", FLAT, FLAT "gravity 20000"};
    for (size_t i = 0; i < COUNT_OF(arenas); i++) {
        Game *game = game_start_without_ball("", arenas[i], "0 p1 up\n0.05 p1 none");
        assert_near(highest_in(game, 3), RUNNER_JUMP_HEIGHT, 0.05);
        assert_near(game->session.match.players[0].position.y, 800 - RADIUS, 0);
    }
}

static void a_jump_is_the_parabola_at_the_end_of_every_tick(void **state) {
    (void)state;
    Game *game = game_start_without_ball("", FLAT "gravity 2000", "0 p1 up\n0.05 p1 none");
    const Player *runner = &game->session.match.players[0];
    for (int tick = 1; tick < TICK_RATE; tick++) {
        const double t = tick * TICK;
        game_play(game, TICK);
        assert_near(runner->position.y, 800 - RADIUS - 1000 * t + 1000 * t * t, 1e-9);
        assert_near(runner->fall_speed, -1000 + 2000 * t, 1e-9);
    }
}

static void a_runner_rests_against_a_steep_slope(void **state) {
    (void)state;
    Game *game =
        game_start_without_ball("", "mode volley\nground 0 800 250 800 550 400 1600 400", NULL);
    game_play(game, 0.1); /* the slope is 4 in 3, and the line is at 600 under the runner */
    assert_near(game->session.match.players[0].position.y, 600 - RADIUS * 5 / 3 - 8.0 * 4 / 3,
                1e-9);
}

static void a_cliff_is_climbed_no_faster_than_a_walk_on_foot_or_from_the_air(void **state) {
    (void)state;
    static const char *const scripts[] = {"0 p1 right", "0 p1 right up\n0.05 p1 right"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        Game *game = game_start_without_ball(
            "", "mode volley\nground 0 850 500 850 500.01 350 1600 350", scripts[i]);
        const Player *runner = &game->session.match.players[0];
        const double fastest = runner_jump_speed(&game->invocation.arena) * TICK;
        for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
            const double before = runner->position.y;
            game_play(game, TICK);
            assert_near(runner->position.y, before, fastest + 1e-9);
        }
        assert_near(runner->position.y, 350 - RADIUS, 0);
    }
}

static void a_roof_stops_a_jump(void **state) {
    (void)state;
    Game *game = game_start_without_ball("", FLAT "wall 300 600 500 600", "0 p1 up");
    assert_near(highest_in(game, 2), 200 - 2 * RADIUS, 0.1);
}

static void a_runner_stands_on_a_platform_jumps_from_it_and_walks_off(void **state) {
    (void)state;
    Game *game =
        game_start_without_ball("", FLAT "wall 480 650 600 650 740 650",
                                "0 p1 up\n0.35 p1 right\n0.6 p1 none\n1.5 p1 right\n1.6 p1 none\n"
                                "2 p1 up\n2.1 p1 none\n4 p1 left");
    const Player *runner = &game->session.match.players[0];
    game_play(game, 1.2);
    for (int tick = 0; tick < 150; tick++) { /* it crosses the seam meanwhile */
        game_play(game, TICK);
        assert_near(runner->position.y, 650 - RADIUS, 0.1);
        assert_int_equal(runner->footing, FOOTING_SOLID);
    }
    assert_near(runner->position.x, 400 + 720 * 0.35, 1);
    assert_near(highest_in(game, 2), 150 + RUNNER_JUMP_HEIGHT, 8);
    game_play(game, 2);
    assert_near(runner->position.y, 800 - RADIUS, 0);
}

static void solids_stop_a_walker_at_any_speed(void **state) {
    (void)state;
    static const char *const arenas[] = {
        FLAT "wall 600 500 600 800",        FLAT "box at 610 790 size 20 20",
        FLAT "box at 610 797 size 20 6",    FLAT "wall 480 690 640 730",
        FLAT "circle at 620 800 radius 25", FLAT "wall 560 800 640 700"};
    static const char *const flags[] = {"--paddle-speed 200", "", "--paddle-speed 1e5"};
    for (size_t i = 0; i < 3 * COUNT_OF(arenas); i++) {
        Game *game = game_start_without_ball(flags[i % 3], arenas[i / 3], "0 p1 right\n2 p1 left");
        const Player *runner = &game->session.match.players[0];
        const OracleShape *solid = &game->judge.shapes[ID_PIECE + 1];
        game_play(game, 2);
        assert_near(oracle_gap(solid, 0, runner->position.x + 8, runner->position.y), RADIUS, 0.1);
        assert_true(runner->position.x < 600);
        game_play(game, 0.1);
        assert_true(oracle_gap(solid, 0, runner->position.x + 8, runner->position.y) > RADIUS + 1);
    }
}

static void a_ball_on_the_ground_scores_for_the_other_side(void **state) {
    (void)state;
    Game *game = game_start("--ball 790,600,0,1", FLAT, NULL);
    game_play_until(game, EVENT_GOAL, 1);
    assert_int_equal(game->session.match.score[1], 1);
    assert_near(game->session.match.balls[0].position.y, 790, 1e-9);
}

static void the_ball_cannot_be_held_for_ever(void **state) {
    (void)state;
    Game *game = game_start("--ball 400,300,0,1", FLAT, NULL);
    game_play_until(game, EVENT_GOAL, 10);
    assert_int_equal(game->session.match.stats.paddle_hits, 3);
    assert_int_equal(game->session.match.score[1], 1);
}

static void a_serve_makes_way_for_a_runner(void **state) {
    (void)state;
    Game *game = game_start("", FLAT "serve at 60 750", "0 p1 left\n0.8 p1 none");
    game_play_until(game, EVENT_SERVE, 2);
    assert_near(game->session.match.players[0].position.x, 64, 0);
    assert_near(game->session.match.balls[0].position.x, 60, 0);
    assert_near(game->session.match.balls[0].position.y, 800 - 2 * RADIUS - 15, 5);
    game_play(game, 1);
}

static void the_net_is_what_stands_between_the_halves(void **state) {
    (void)state;
    const Game *game =
        game_start("",
                   "mode volley\nbox at 803 720 size 16 200\ncircle at 800 50 radius 20\n"
                   "box at 1000 800 size 16 40\nground 0 820 1600 820",
                   NULL);
    const Piece *pieces = game->invocation.arena.pieces;
    assert_true(pieces[0].is_net);
    assert_false(pieces[1].is_net || pieces[2].is_net || pieces[3].is_net);
}

static void a_fast_serve_flies_at_its_speed_and_drops_from_the_ceiling(void **state) {
    (void)state;
    static const char *const flags[] = {"-s 4000", "-s 1e6", "-s 1e9"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        Game *game = game_start(flags[i], FLAT "gravity 2000", "0 p1 left\n0 p2 right");
        const Match *match = &game->session.match;
        game_play_until(game, EVENT_SERVE, 2);
        assert_near(vec2_length(match->balls[0].velocity) / match->rules.serve_speed, 1, 1e-12);
        while (match->stats.bounces == 0)
            game_play(game, TICK);
        const double padded_at = match->time;
        assert_between(fabs(match->balls[0].velocity.x), 340, 560); /* 1000 at 58 to 70 degrees */
        game_play_until(game, EVENT_GOAL, 2);
        assert_near(match->time - padded_at, sqrt(2 * 780.0 / 2000), 2 * TICK);
    }
}

static void only_a_fast_match_with_a_warning_is_padded(void **state) {
    (void)state;
    static const char *const flags[] = {"-s 1500", "-s 4000 --warning 0", "-s 4000 --closed",
                                        "-s 4000 --ball 800,200,1,-2"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        Game *game = game_start(flags[i], FLAT, NULL);
        const Match *match = &game->session.match;
        while (match->stats.bounces == 0)
            game_play(game, TICK);
        assert_true(match->balls[0].velocity.y > 0.6 * match->rules.serve_speed);
    }
}

/* Where somebody who sees this ball would stand: a little behind where it falls to head height. */
static double place_under(const MatchBall *ball, const Arena *arena) {
    const double fall = ball->velocity.y;
    const double drop = fmax(690 - ball->position.y, 0);
    const double time = (sqrt(fall * fall + 2 * arena->gravity * drop) - fall) / arena->gravity;
    const double x = ball->position.x + ball->velocity.x * time;
    return ball->live && x < COURT_WIDTH / 2 ? fabs(x) - 40 : RUNNER_INSET;
}

static void at_1e9_a_player_who_reacts_in_250_ms_beats_easy(void **state) {
    (void)state;
    enum { DELAY = TICK_RATE / 4 };
    static const char *const flags[] = {"--arena beach -s 1e9 --p2 easy --points 5",
                                        "--arena hills -s 1e9 --p2 easy --points 5"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        Game *game = game_start(flags[i], NULL, NULL);
        const Arena *arena = &game->invocation.arena;
        const Match *match = &game->session.match;
        MatchBall seen[DELAY] = {{0}};
        while (match->phase != PHASE_OVER && match->time < 300) {
            MatchBall *ball = &seen[match->ticks % DELAY];
            game_hold(game, 0, player_steer(match, arena->mode, 0, place_under(ball, arena)));
            *ball = match->balls[0];
            game_play(game, TICK);
        }
        assert_int_equal(match->winner, 0);
        assert_true(match->stats.longest_rally >= 4);
        assert_near(match->stats.top_speed, 1e9, 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_keeps_to_random_ground_and_never_catches),
        cmocka_unit_test(a_jumper_never_sinks_into_random_ground_and_lands),
        cmocka_unit_test(a_jump_is_as_high_under_any_gravity),
        cmocka_unit_test(a_jump_is_the_parabola_at_the_end_of_every_tick),
        cmocka_unit_test(a_runner_rests_against_a_steep_slope),
        cmocka_unit_test(a_cliff_is_climbed_no_faster_than_a_walk_on_foot_or_from_the_air),
        cmocka_unit_test(a_roof_stops_a_jump),
        cmocka_unit_test(a_runner_stands_on_a_platform_jumps_from_it_and_walks_off),
        cmocka_unit_test(solids_stop_a_walker_at_any_speed),
        cmocka_unit_test(a_ball_on_the_ground_scores_for_the_other_side),
        cmocka_unit_test(the_ball_cannot_be_held_for_ever),
        cmocka_unit_test(a_serve_makes_way_for_a_runner),
        cmocka_unit_test(the_net_is_what_stands_between_the_halves),
        cmocka_unit_test(a_fast_serve_flies_at_its_speed_and_drops_from_the_ceiling),
        cmocka_unit_test(only_a_fast_match_with_a_warning_is_padded),
        cmocka_unit_test(at_1e9_a_player_who_reacts_in_250_ms_beats_easy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
