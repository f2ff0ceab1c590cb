/* The ball against the paddles. The judge watches every tick that these tests play. */
#include "support/scenario.h"
#include "support/test.h"

PRINTF_LIKE(2) static Game *start(const char *script, const char *format, ...) {
    char flags[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(flags, sizeof flags, format, arguments);
    va_end(arguments);
    return game_start(flags, NULL, script);
}

static double heading_in_degrees(const Game *game) {
    const Vec2 velocity = game->session.match.balls[0].velocity;
    return atan2(velocity.y, fabs(velocity.x)) / DEGREE;
}

static void paddles_move_by_speed_times_time_until_flush(void **state) {
    (void)state;
    Game *game = start("0 p1 up\n0 p2 down", "--paddle-speed 600");
    const Player *players = game->session.match.players;
    game_play(game, 0.25);
    assert_near(players[0].position.y, 300, 1e-9);
    assert_near(players[1].position.y, 600, 1e-9);
    game_play(game, 0.5);
    assert_near(players[0].position.y, 80, 0);
    assert_near(players[1].position.y, 820, 0);
}

static void the_place_of_a_hit_sets_the_angle(void **state) {
    (void)state;
    for (int offset = -70; offset <= 70; offset += 35) {
        for (int side = 0; side < SIDES; side++) {
            Game *game = start(NULL, "-s 1000 --ball 800,%d,%d,0", 450 + offset, 2 * side - 1);
            game_play(game, 0.75);
            assert_near(heading_in_degrees(game), 60.0 * offset / 80, 1e-9);
        }
    }
}

static void a_moving_paddle_adds_a_little(void **state) {
    (void)state;
    Game *game = start("0 p1 down", "-s 1000 --ball 180,540,-1,0");
    game_play(game, 0.15);
    assert_between(heading_in_degrees(game), 3, 12);
}

static void each_return_is_faster_up_to_the_limit(void **state) {
    (void)state;
    static const double speeds[] = {1100, 1210, 1300, 1300};
    Game *game = start(NULL, "-s 1000 --speedup 10 --max-ball-speed 1300 --ball 800,450,1,0");
    for (int hits = 1; hits <= 4; hits++) {
        while (game->session.match.stats.paddle_hits < hits && game->session.match.time < 10)
            game_play(game, TICK);
        assert_near(match_ball_speed(&game->session.match), speeds[hits - 1], 1e-9);
    }
}

static void a_hit_on_a_moving_end_is_one_bounce(void **state) {
    (void)state;
    for (int x = 42; x <= 78; x += 3) {
        for (int speed = 1; speed <= 1000; speed *= 10) {
            Game *game = start("0 p1 up\n0.05 p1 none", "-s %d --ball %d,350,-0.1,1", speed, x);
            game_play(game, 0.05);
            assert_int_equal(game->session.match.stats.bounces, 1);
        }
    }
}

static void ten_court_lengths_per_tick_still_bounces(void **state) {
    (void)state;
    Game *game = start(NULL, "-s 3840000 --speedup 0 --ball 800,450,1,0");
    game_play(game, TICK);
    assert_int_equal(game->session.match.stats.paddle_hits, 11); /* after 720, then every 1440 */
    assert_near(game->session.match.balls[0].position.x, 1520 - 880, 1e-9);
}

static void a_wall_and_then_a_paddle_within_one_tick(void **state) {
    (void)state;
    Game *game = start(NULL, "-s 300000 --ball 720,210,-1,-1");
    game_play(game, TICK);
    assert_int_equal(game->session.match.stats.bounces, 2);
    assert_int_equal(game->session.match.stats.paddle_hits, 1);
    assert_true(game->session.match.balls[0].velocity.x > 0);
}

/* The paddle's top end is a circle about 60,380, which a diagonal ball passes 20 from. */
static void a_diagonal_miss_by_a_hundredth_scores(void **state) {
    (void)state;
    for (int power = 3; power <= 9; power++) {
        for (int touches = 0; touches <= 1; touches++) {
            const double y = 380 + 100 - (touches ? 19.99 : 20.01) * sqrt(2);
            Game *game = start(NULL, "-s 1e%d --ball 160,%.17g,-1,-1", power, y);
            game_play(game, power == 3 ? 0.25 : 0.025);
            assert_int_equal(game->session.match.stats.paddle_hits > 0, touches);
            assert_true(touches || game->session.match.score[1] == 1);
        }
    }
}

static void a_shallow_hit_on_a_wall_is_one_bounce(void **state) {
    (void)state;
    for (int power = 1; power <= 8; power++) {
        Game *game = start(NULL, "--ball 200,%.17g,1,-1e-%d", 10 + 100 * pow(10, -power), power);
        game_play(game, 1);
        assert_int_equal(game->session.match.stats.bounces, 1);
    }
}

static void a_full_paddle_lets_nothing_past_at_any_speed(void **state) {
    (void)state;
    for (int power = 3; power <= 9; power++) {
        Game *game = start(NULL, "-s 1e%d --speedup 0 --paddle-size 900 --ball 800,450,5,3", power);
        const Match *match = &game->session.match;
        game_play(game, power < 8 ? 1 : 0.05);
        assert_true(match->stats.paddle_hits > 0);
        assert_int_equal(game->judge.events[EVENT_GOAL] + match->stats.stalls, 0);
        assert_near(match->stats.distance / (pow(10, power) * match->time), 1, 1e-9);
    }
}

static void patrols_in_a_closed_court_hold_at_every_speed(void **state) {
    (void)state;
    for (int power = 0; power <= 9; power++) {
        Game *game =
            start(NULL, "-s 1e%d --closed --p1 patrol --p2 patrol --ball 62,90,1,3", power);
        game_play(game, power < 7 ? 10 : 0.1);
        assert_true(game->session.match.stats.paddle_hits > 0);
        assert_int_equal(game->session.match.stats.stalls, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paddles_move_by_speed_times_time_until_flush),
        cmocka_unit_test(the_place_of_a_hit_sets_the_angle),
        cmocka_unit_test(a_moving_paddle_adds_a_little),
        cmocka_unit_test(each_return_is_faster_up_to_the_limit),
        cmocka_unit_test(a_hit_on_a_moving_end_is_one_bounce),
        cmocka_unit_test(ten_court_lengths_per_tick_still_bounces),
        cmocka_unit_test(a_wall_and_then_a_paddle_within_one_tick),
        cmocka_unit_test(a_diagonal_miss_by_a_hundredth_scores),
        cmocka_unit_test(a_shallow_hit_on_a_wall_is_one_bounce),
        cmocka_unit_test(a_full_paddle_lets_nothing_past_at_any_speed),
        cmocka_unit_test(patrols_in_a_closed_court_hold_at_every_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
