/* The oracle agrees with sampling, and it catches a ball that tunnels. */
#include "checked_world.h"
#include "physics/naive.h"
#include "support/test.h"

static void it_agrees_with_dense_sampling(void **state) {
    (void)state;
    enum { SAMPLES_PER_LEG = 400 };
    Random random = {1};
    int verdicts[2] = {0, 0};
    for (int i = 0; i < 1500; i++) {
        const Body body = {.box = turned_box(vec2(800, 450), vec2(300, i % 40), i % 7, i),
                           .velocity = {0, i % 3 == 1 ? 300 : 0},
                           .spin = i % 3 == 2 ? 2 : 0};
        const OracleShape shape = oracle_shape(&body);
        const Ball ball = checked_random_ball(checked_empty(), &random, 600);
        double least = HUGE_VAL;
        for (int k = 0; k <= SAMPLES_PER_LEG; k++) {
            const double time = (double)k / SAMPLES_PER_LEG;
            const Vec2 place = vec2_step(ball.position, ball.velocity, time);
            least = fmin(least, oracle_gap(&shape, time, place.x, place.y) - ball.radius);
        }
        const bool enters = oracle_enters(&shape, &ball, 0, 1);
        verdicts[enters]++;
        assert_true(enters ? least < 2 : least > -ORACLE_SLACK); /* samples are 4 units apart */
    }
    assert_true(verdicts[0] > 200 && verdicts[1] > 200);
}

static void it_tells_a_touch_from_the_least_overlap(void **state) {
    (void)state;
    for (int spin = 0; spin <= 60; spin += 60) {
        const OracleShape disc =
            oracle_shape(&(Body){.box = box_disc(vec2(0, 0), 30), .spin = spin});
        assert_false(oracle_enters(&disc, &(Ball){{-500, 40}, {1e3, 0}, 10}, 0, 1));
        assert_true(oracle_enters(&disc, &(Ball){{-500, 40 - 1e-5}, {1e3, 0}, 10}, 0, 1));
    }
}

/* True if every leg was clear. */
static bool fly_naively(const CheckedWorld *checked, Ball ball, int steps, double dt) {
    Flight flight = {ball, &checked->world, .solid = group_bit(CHECKED_GROUP)};
    bool clear = true;
    for (int i = 0; i < steps; i++) {
        clear = clear && checked_is_clear(checked, &flight.ball, 0, dt);
        naive_run(&flight, dt, (Bounds){{1, 1}, {1599, 899}});
    }
    return clear;
}

static void a_move_then_check_ball_fails_where_ours_passes(void **state) {
    (void)state;
    Random random = {2};
    CheckedWorld *checked = checked_room();
    for (int power = 2; power <= 9; power++) {
        const double speed = pow(10, power);
        const Ball ball = checked_random_ball(checked, &random, speed);
        const int steps = 1 + (int)(2000 * 240 / speed); /* long enough to reach a wall */
        assert_false(fly_naively(checked, ball, steps, 1.0 / 240));
        assert_true(checked_fly(checked, ball, steps / 240.0).bounces > 0);
    }
    assert_true(fly_naively(checked, (Ball){{800, 450}, {100, 0}, 10}, 240, 1.0 / 240));
}

static void it_measures_how_deep_a_ball_goes(void **state) {
    (void)state;
    const OracleShape disc = oracle_shape(&(Body){.box = box_disc(vec2(0, 0), 30)});
    assert_near(oracle_depth(&disc, &(Ball){{-500, 33}, {1e3, 0}, 10}, 0, 1), 7, 1e-5);
    assert_near(oracle_depth(&disc, &(Ball){{-500, 0}, {1e3, 0}, 10}, 0, 1), 40, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_dense_sampling),
        cmocka_unit_test(it_tells_a_touch_from_the_least_overlap),
        cmocka_unit_test(a_move_then_check_ball_fails_where_ours_passes),
        cmocka_unit_test(it_measures_how_deep_a_ball_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
