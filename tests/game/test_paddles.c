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
        cmocka_unit_test(the_place_of_a_hit_sets_the_angle),
        cmocka_unit_test(a_hit_on_a_moving_end_is_one_bounce),
        cmocka_unit_test(a_full_paddle_lets_nothing_past_at_any_speed),
        cmocka_unit_test(patrols_in_a_closed_court_hold_at_every_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
