/* A body that would crush a ball is stopped. The judge checks that nothing overlaps. */
#include "support/game.h"
#include "support/test.h"

static Game *start_at_speed(int power, const char *more, const char *arena, const char *script) {
    char flags[256];
    (void)snprintf(flags, sizeof flags, "--closed -s 1e%d %s", power, more);
    return game_start(flags, arena, script);
}

static void the_fastest_paddle_yields_too(void **state) {
    (void)state;
    for (int power = 0; power <= 9; power++) {
        Game *game = start_at_speed(power, "--ball 60,30,0,1 --paddle-speed 1e5", NULL, "0 p1 up");
        game_play(game, 2 * TICK);
        assert_true(game->session.match.players[0].position.y > 100);
        assert_int_equal(game->session.match.stats.stalls, 0);
    }
}

static void a_paddle_goes_on_once_the_ball_is_out(void **state) {
    (void)state;
    for (int power = 0; power <= 6; power++) {
        Game *game = start_at_speed(power, "--ball 61,30,0,1", NULL, "0 p1 up");
        game_play(game, 1);
        assert_near(game->session.match.players[0].position.y, 80, 0);
    }
}

static void a_spinner_yields_to_a_ball_against_the_wall(void **state) {
    (void)state;
    Game *game =
        start_at_speed(0, "--ball 880,12,0,1", "box at 800 5 size 400 4 angle 20 spin -90", NULL);
    game_play(game, 0.22);
    assert_true(game->session.match.spinner_angles[0] > 1 * DEGREE); /* it would be at 0.2 */
    assert_true(game->session.match.stats.bounces > 0);
}

static void spinners_that_brush_a_wall_never_crush(void **state) {
    (void)state;
    static const char arena[] = "box at 500 150 size 298 0 spin 3600\n"
                                "box at 700 150 size 280 20 spin -200\n";
    for (int power = 0; power <= 9; power++) {
        Game *game = start_at_speed(power, "--ball 520,12,1,0.1", arena, NULL);
        game_play(game, power < 7 ? 5 : 0.05);
        assert_true(game->session.match.stats.bounces > 2);
        assert_int_equal(game->session.match.stats.stalls, 0);
    }
}

static void a_runner_yields_to_a_ball_against_the_end_wall(void **state) {
    (void)state;
    Game *game = start_at_speed(0, "--ball 10.5,744,0,1",
                                "mode volley\ngravity 1e-9\nground 0 800 1600 800", "0 p1 left");
    const Match *match = &game->session.match;
    while (match->stats.paddle_hits == 0 && match->time < 1)
        game_play(game, TICK);
    game_play(game, 0.1);
    assert_between(match->players[0].position.x, 84, 90); /* alone, it stops at 64 */
    assert_int_equal(match->stats.stalls, 0);
}

static void a_paddle_does_not_grow_into_a_ball(void **state) {
    (void)state;
    Game *game = start_at_speed(0, "--ball 60,340,1,0", "pickups grow", NULL);
    Match *match = &game->session.match;
    match->players[0].effects[PICKUP_GROW].seconds = 10;
    game_play(game, 1);
    assert_between(match->players[0].size, 190, 200);
    match->balls[0].position.x = 800;
    game_play(game, 1);
    assert_near(match->players[0].size, 256, 0);
}

static void a_paddle_does_not_aim_a_ball_into_a_funnel_for_ever(void **state) {
    (void)state;
    for (int power = 1; power <= 5; power++) {
        Game *game = start_at_speed(power, "--ball 81,505,-1,1", "wall 96 490 85 530", NULL);
        game_play(game, 5);
        assert_true(game->session.match.stats.paddle_hits > 0);
        assert_int_equal(game->session.match.stats.stalls, 0);
    }
}

static void a_stall_is_counted_and_told(void **state) {
    (void)state;
    Game *game = start_at_speed(9, "--ball 800,10,0,1", "wall 700 21 900 21", NULL);
    game_play(game, 2 * TICK);
    assert_int_equal(game->session.match.stats.stalls, 2);
    assert_int_equal(game->judge.events[EVENT_STALL], 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fastest_paddle_yields_too),
        cmocka_unit_test(a_paddle_goes_on_once_the_ball_is_out),
        cmocka_unit_test(a_spinner_yields_to_a_ball_against_the_wall),
        cmocka_unit_test(spinners_that_brush_a_wall_never_crush),
        cmocka_unit_test(a_runner_yields_to_a_ball_against_the_end_wall),
        cmocka_unit_test(a_paddle_does_not_grow_into_a_ball),
        cmocka_unit_test(a_paddle_does_not_aim_a_ball_into_a_funnel_for_ever),
        cmocka_unit_test(a_stall_is_counted_and_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
