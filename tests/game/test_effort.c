/* No arena makes a step or a bot's forecast expensive. Work is counted here, and timed in
   bench/. */
#include "config/arena/file.h"
#include "game/bots/tactics.h"
#include "support/scenario.h"
#include "support/test.h"

static Effort effort_of_a_tick(Game *game) {
    Effort effort = FLIGHT_EFFORT_LIMIT;
    Match copy = game->session.match;
    game_play(game, TICK);
    match_step_within(&copy, &game->invocation.arena, game->session.inputs, TICK, NULL, 0, &effort);
    assert_int_equal(match_hash(&copy), match_hash(&game->session.match));
    return FLIGHT_EFFORT_LIMIT - effort;
}

/* A lone ball in the first slot takes a short cut where it can. In another slot it never does. */
static void the_short_cut_in_the_open_changes_nothing(void **state) {
    (void)state;
    for (const char *const *name = arena_names(); *name; name++) {
        char flags[100];
        (void)snprintf(flags, sizeof flags,
                       "--arena %s --closed --pickups none --ball 400,100,3,1.1", *name);
        Game *game = game_start(flags, NULL, NULL);
        Match twins[2] = {game->session.match, game->session.match};
        twins[1].balls[1] = twins[1].balls[0];
        twins[1].balls[0].live = false;
        for (int tick = 0; tick < 5 * TICK_RATE; tick++) {
            Effort efforts[2] = {FLIGHT_EFFORT_LIMIT, FLIGHT_EFFORT_LIMIT};
            for (int i = 0; i < 2; i++)
                match_step_within(&twins[i], &game->invocation.arena, game->session.inputs, TICK,
                                  NULL, 0, &efforts[i]);
            const MatchBall *first = &twins[0].balls[0];
            const MatchBall *second = &twins[1].balls[1];
            assert_memory_equal(&first->position, &second->position, sizeof(Vec2));
            assert_memory_equal(&first->velocity, &second->velocity, sizeof(Vec2));
            assert_memory_equal(&twins[0].stats, &twins[1].stats, sizeof(MatchStats));
            assert_int_equal(efforts[0], efforts[1]);
        }
        assert_true(twins[0].stats.bounces > 0);
    }
}

static void a_ball_in_a_slot_of_its_own_width_costs_next_to_nothing(void **state) {
    (void)state;
    for (int power = 0; power <= 9; power++) {
        char flags[100];
        (void)snprintf(flags, sizeof flags, "-s 1e%d --ball 800,450,3,1", power);
        Game *game =
            game_start(flags, "wall 700 440 900 440\nwall 700 460 900 460\ngravity 500", NULL);
        const Vec2 velocity = game->session.match.balls[0].velocity;
        for (int tick = 0; tick < 10; tick++)
            assert_in_range(effort_of_a_tick(game), 1, FLIGHT_EFFORT_LIMIT / 500);
        assert_int_equal(game->session.match.stats.stalls, 10);
        /* No time passes for a stalled ball, so gravity does not keep adding to its speed. */
        assert_near(game->session.match.balls[0].velocity.y / velocity.y, 1, 1e-3);
    }
}

/* A diagonal slot among spinners, where the bounds of every other wall overlap the ball. */
static const char *crowded_slot(void) {
    static Text arena;
    text_cut(&arena, 0);
    text_add(&arena, "wall 500 135 1100 735\nwall 500 165 1100 765\n");
    for (int i = 0; i < SPINNER_LIMIT; i++)
        text_add(&arena, "box at %d 200 size 60 4 spin 3600\n", 1000 + 20 * i);
    for (int i = 2 + SPINNER_LIMIT; i < PIECE_LIMIT; i++)
        text_add(&arena, "wall 100 %d 1100 %d\n", -300 - i, 700 - i);
    return arena.bytes;
}

static void a_crowded_slot_stalls_when_the_effort_runs_out(void **state) {
    (void)state;
    Game *game = game_start("-s 1e9 --ball 800,450,1,-1 --p1 hard", crowded_slot(), NULL);
    assert_near(effort_of_a_tick(game), FLIGHT_EFFORT_LIMIT, 1000);
    assert_int_equal(game->session.match.stats.stalls, 1);
    assert_false(
        forecast_arrival(&game->session.match, &game->invocation.arena, (Reach){0, REACH_LINE, 80})
            .found);
}

/* The sweep takes only tiny steps along a spinner that the ball almost touches. */
static void a_ball_that_hugs_a_huge_round_spinner_makes_it_yield(void **state) {
    (void)state;
    Game *game = game_start("-s 1 --ball 800,689.9999999999,1,0",
                            "box at 800 1400 size 1400 1400 round 699.9999 spin 3600", NULL);
    for (int tick = 0; tick < 3; tick++)
        assert_in_range(effort_of_a_tick(game), 1, FLIGHT_EFFORT_LIMIT * 1.26);
    assert_int_equal(game->session.match.stats.stalls, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_short_cut_in_the_open_changes_nothing),
        cmocka_unit_test(a_ball_in_a_slot_of_its_own_width_costs_next_to_nothing),
        cmocka_unit_test(a_crowded_slot_stalls_when_the_effort_runs_out),
        cmocka_unit_test(a_ball_that_hugs_a_huge_round_spinner_makes_it_yield),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
