/* The larger ball and the wider swing, under the judge. */
#include "config/arena/file.h"
#include "game/large_ball.h"
#include "support/game.h"
#include "support/test.h"

static double radius_in(const char *arena) {
    return game_start("--ball-size 200", arena, NULL)->invocation.arena.ball_radius;
}

static void the_larger_ball_bounces_and_scores_by_its_own_size(void **state) {
    (void)state;
    Game *game = game_start("--ball-size 150 -s 100 --ball 800,65,0,-1", "", NULL);
    game_play(game, 1);
    assert_near(game->session.match.balls[0].position.y, 65, 1e-9); /* it turned at 15 */
    game = game_start("--ball-size 200 -s 100 --ball 30,100,-1,0", "", NULL);
    game_play_until(game, EVENT_GOAL, 1);
    assert_near(game->session.match.time, 0.5, TICK);
}

static void every_built_in_arena_has_room_for_it_at_any_speed(void **state) {
    static const char *const runs[] = {"--p1 hard --p2 normal --pickups grow,split,blaster",
                                       "--doubles --p1 hard --p2 hard --p3 hard --p4 hard",
                                       "-s 1e9 --closed --p2 patrol"};
    static const double seconds[] = {10, 10, TICK};
    (void)state;
    for (const char *const *name = arena_names(); *name; name++) {
        for (size_t i = 0; i < COUNT_OF(runs); i++) {
            char flags[200];
            (void)snprintf(flags, sizeof flags, "--ball-size 200 --arena %s %s", *name, runs[i]);
            Game *game = game_start(flags, NULL, NULL);
            const Arena *arena = &game->invocation.arena;
            assert_near(arena->ball_radius, arena->mode->jumps ? LARGE_BALL_LIMIT : 20, 0);
            game_play_until(game, EVENT_SERVE, 2);
            game_play(game, seconds[i]);
            assert_true(game->judge.bounces > 2);
            assert_int_equal(game->session.match.stats.stalls, 0);
        }
    }
}

static void it_grows_only_while_it_can_be_served(void **state) {
    (void)state;
    assert_near(radius_in("serve at 800 14\n"), 14, 0);
    assert_near(radius_in("serve at 83 450\n"), 13, 0); /* before a paddle */
    assert_near(radius_in("circle at 800 400 radius 38 hits 1\n"), 12, 0);
    assert_near(radius_in("box at 800 335 size 200 0 spin 90\n"), 15, 0);
    assert_near(radius_in("wall 700 440 900 440\n"), 10, 0);
    assert_near(radius_in("ball radius 4\n"), 8, 0);
}

static void it_still_fits_through_every_gap_that_it_can_reach(void **state) {
    (void)state;
    assert_near(radius_in("wall 400 0 400 435\nwall 400 465 400 900\n"), 0.85 * 15, 1e-9);
    assert_near(radius_in("wall 400 36 400 900\n"), 0.85 * 18, 1e-9);
    assert_near(radius_in("wall 400 0 400 439.5\nwall 400 460.5 400 900\n"), 10, 0);
    /* The court's end is a wall only in volley. */
    assert_near(radius_in("mode volley\nground 0 860 1600 860\nwall 36 500 400 400\n"), 0.85 * 18,
                1e-9);
    assert_near(radius_in("wall 30 400 30 500\n"), 20, 0);
    /* Too narrow for any ball, a wall of short pieces, a hollow shape, and bricks. */
    assert_near(radius_in("wall 400 15 400 300\n"), 20, 0);
    assert_near(radius_in("wall 400 200  400 230  402 260  406 290\n"), 20, 0);
    assert_near(radius_in("wall 400 200  500 200  500 230  400 230  400 200\n"), 20, 0);
    assert_near(radius_in("box at 400 80 size 20 100 hits 1\n"), 20, 0);
}

static void the_arenas_own_ball_comes_back(void **state) {
    static Arena arena;
    Error error;
    (void)state;
    assert_true(arena_load("hills", &arena, &error));
    large_ball_apply(&arena, 50);
    large_ball_apply(&arena, 50);
    assert_int_equal(large_ball_percent(&arena), 150);
    large_ball_apply(&arena, 0);
    assert_near(arena.ball_radius, 30, 0);
}

/* Each ball reaches its paddle after one second. */
static bool is_caught(const char *flags, int player, double swing_at) {
    static const char *const balls[PLAYER_LIMIT] = {"880,450,-1,0", "720,450,1,0",
                                                    "1140,450,-1,0 --doubles"};
    char line[200];
    char script[32];
    (void)snprintf(line, sizeof line, "--rules smash -s %d --ball %s %s", player < 2 ? 800 : 720,
                   balls[player], flags);
    (void)snprintf(script, sizeof script, "%g p%d action", swing_at, player + 1);
    Game *game = game_start(line, "", script);
    game_play(game, 1.1);
    return game->session.match.balls[0].hold.stage != HOLD_NONE;
}

static void a_wider_swing_lasts_twice_as_long_for_those_who_have_it(void **state) {
    static const char *const own[] = {"--wide-swing p1", "--wide-swing p2", "--wide-swing p4,p3"};
    (void)state;
    for (int player = 0; player < 3; player++) {
        assert_true(is_caught(own[player], player, 0.75));
        assert_true(is_caught("--wide-swing all", player, 0.99));
        assert_false(is_caught(own[player], player, 0.73));
        assert_false(is_caught(own[(player + 1) % 3], player, 0.75));
    }
}

static uint64_t hash_of(const char *flags) {
    Game *game = game_start(flags, NULL, NULL);
    game_play(game, 5);
    return match_hash(&game->session.match);
}

static void it_is_nothing_to_a_computer_or_outside_smash(void **state) {
    (void)state;
    assert_int_equal(hash_of("--rules smash --p2 hard --wide-swing p2,p3,p4"),
                     hash_of("--rules smash --p2 hard"));
    assert_int_equal(hash_of("--wide-swing all"), hash_of("--wide-swing none"));
}

static void a_match_can_be_handed_over_in_the_middle_of_one(void **state) {
    uint8_t bytes[MATCH_BYTES_LIMIT];
    (void)state;
    Game *game = game_start("--rules smash --wide-swing p1", NULL, "0 p1 action");
    Match copy = game->session.match;
    game_play(game, 0.05);
    const size_t size = match_write(&game->session.match, bytes);
    assert_true(match_read(&copy, &game->invocation.arena, bytes, size));
    assert_near(copy.players[0].swing.left, 0.21, 1e-9);
    game = game_start("--rules smash --wide-swing p2", NULL, NULL);
    assert_false(match_read(&game->session.match, &game->invocation.arena, bytes, size));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_larger_ball_bounces_and_scores_by_its_own_size),
        cmocka_unit_test(every_built_in_arena_has_room_for_it_at_any_speed),
        cmocka_unit_test(it_grows_only_while_it_can_be_served),
        cmocka_unit_test(it_still_fits_through_every_gap_that_it_can_reach),
        cmocka_unit_test(the_arenas_own_ball_comes_back),
        cmocka_unit_test(a_wider_swing_lasts_twice_as_long_for_those_who_have_it),
        cmocka_unit_test(it_is_nothing_to_a_computer_or_outside_smash),
        cmocka_unit_test(a_match_can_be_handed_over_in_the_middle_of_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
