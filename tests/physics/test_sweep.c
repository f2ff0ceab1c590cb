/* One ball against one solid. */
#include "checked_world.h"
#include "support/test.h"

static void expect_impact(const Impact *impact, double time, Vec2 normal) {
    assert_near(impact->time, time, 1e-9 * time);
    assert_near(impact->normal.x, normal.x, 1e-9);
    assert_near(impact->normal.y, normal.y, 1e-9);
}

static void each_face_is_hit_at_every_speed(void **state) {
    (void)state;
    const Box box = box_upright(vec2(0, 0), vec2(40, 40), 5);
    Vec2 normal = {1, 0};
    for (int i = 0; i < 40; i++, normal = vec2_perp(normal)) {
        const double speed = pow(10, floor(i / 4.0));
        const Ball ball = {vec2_scale(normal, 155), vec2_scale(normal, -speed), 10};
        Impact impact;
        assert_false(sweep_box(&ball, &box, 99.99 / speed, &impact));
        assert_true(sweep_box(&ball, &box, 1e3, &impact));
        expect_impact(&impact, 100 / speed, normal);
    }
}

static void a_corner_is_round(void **state) {
    (void)state;
    const Box box = box_upright(vec2(0, 0), vec2(40, 40), 0);
    Impact impact;
    assert_true(sweep_box(&(Ball){{148, 46}, {-1e9, 0}, 10}, &box, 1, &impact));
    expect_impact(&impact, 100 / 1e9, vec2(0.8, 0.6));
}

static void a_graze_is_told_from_a_miss(void **state) {
    (void)state;
    const Box bumper = box_disc(vec2(800, 450), 30);
    Impact impact;
    for (int power = 0; power <= 9; power++) {
        const Vec2 velocity = {pow(10, power), 0};
        assert_true(sweep_box(&(Ball){{0, 490 - 1e-7}, velocity, 10}, &bumper, 1e3, &impact));
        assert_false(sweep_box(&(Ball){{0, 490 + 1e-7}, velocity, 10}, &bumper, 1e3, &impact));
    }
}

static void only_an_approach_counts(void **state) {
    (void)state;
    const Box wall = box_segment(vec2(0, 0), vec2(1600, 0));
    Impact impact;
    assert_false(sweep_box(&(Ball){{800, 10}, {5, 1}, 10}, &wall, 1, &impact));
    assert_false(sweep_box(&(Ball){{800, 10}, {5, 0}, 10}, &wall, 1, &impact));
    assert_false(sweep_box(&(Ball){{800, 10}, {0, 0}, 10}, &wall, 1, &impact));
    assert_true(sweep_box(&(Ball){{800, 10 - 1e-12}, {5, -1}, 10}, &wall, 1, &impact));
    expect_impact(&impact, 0, vec2(0, 1));
}

static void a_sliding_body_meets_a_still_ball(void **state) {
    (void)state;
    const Body paddle = {.box = box_upright(vec2(60, 450), vec2(0, 70), 10), .velocity = {0, -900}};
    Impact impact;
    assert_true(sweep_body(&(Ball){{60, 90}, {0, 0}, 10}, &paddle, 0.1, 1,
                           &(Effort){FLIGHT_EFFORT_LIMIT}, &impact));
    expect_impact(&impact, 0.2, vec2(0, -1));
}

static void a_spinner_meets_a_still_ball(void **state) {
    (void)state;
    const Body bar = {.box = box_upright(vec2(0, 0), vec2(200, 0), 0), .spin = 2};
    Impact impact;
    assert_true(sweep_body(&(Ball){{0, 100}, {0, 0}, 10}, &bar, 0, 1,
                           &(Effort){FLIGHT_EFFORT_LIMIT}, &impact));
    assert_near(impact.time, acos(0.1) / 2, 1e-8);
    assert_false(sweep_body(&(Ball){{0, 210.001}, {0, 0}, 10}, &bar, 0, 10,
                            &(Effort){FLIGHT_EFFORT_LIMIT}, &impact));
}

static void random_sweeps_end_at_the_first_touch(void **state) {
    (void)state;
    Random random = {1};
    int hits = 0;
    for (int i = 0; i < 30000; i++) {
        CheckedWorld *checked = checked_empty();
        const double speed = pow(10, random_between(&random, 0, 9));
        const double dt = fmin(2000 / speed, 2);
        const Box box = turned_box(vec2(800, 450), vec2(i % 401, i % 5 * 20), i % 7 * 5, i);
        checked_add_body(checked, box, vec2(0, i % 3 == 1 ? 900 : 0),
                         i % 3 == 2 ? i % 125 - 62.5 : 0);
        const Ball ball = checked_random_ball(checked, &random, speed);
        Impact impact = {.time = dt};
        const bool hit = sweep_body(&ball, &checked->world.bodies[0], 0, dt,
                                    &(Effort){FLIGHT_EFFORT_LIMIT}, &impact);
        const Vec2 end = vec2_step(ball.position, ball.velocity, impact.time);
        assert_true(checked_is_clear(checked, &ball, 0, impact.time));
        if (hit)
            assert_near(oracle_gap(&checked->shapes[0], impact.time, end.x, end.y), 10,
                        ORACLE_SLACK);
        hits += hit;
    }
    assert_true(hits > 3000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_face_is_hit_at_every_speed),
        cmocka_unit_test(a_corner_is_round),
        cmocka_unit_test(a_graze_is_told_from_a_miss),
        cmocka_unit_test(only_an_approach_counts),
        cmocka_unit_test(a_sliding_body_meets_a_still_ball),
        cmocka_unit_test(a_spinner_meets_a_still_ball),
        cmocka_unit_test(random_sweeps_end_at_the_first_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
