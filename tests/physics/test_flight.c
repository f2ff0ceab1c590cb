/* Whole flights. checked_fly has the oracle check every leg of each. */
#include "checked_world.h"
#include "support/test.h"

static const double STEP = 1.0 / 240;

/* Where a point that goes `travel` from `start` ends up, between mirrors at `low` and `high`. */
static double unfold(double start, double travel, double low, double high) {
    return low + fabs(remainder(start - low + travel, 2 * (high - low)));
}

static Flight fly_at_full_speed(CheckedWorld *checked, Ball ball, double dt) {
    const double speed = hypot(ball.velocity.x, ball.velocity.y);
    const Flight flight = checked_fly(checked, ball, dt);
    assert_int_equal(flight.state, FLIGHT_FLYING);
    assert_near(flight.distance / (speed * dt), 1, 1e-9);
    assert_between(flight.ball.position.x, 10 - ORACLE_SLACK, 1590 + ORACLE_SLACK);
    assert_between(flight.ball.position.y, 10 - ORACLE_SLACK, 890 + ORACLE_SLACK);
    return flight;
}

static void a_ball_in_a_room_follows_the_closed_form(void **state) {
    (void)state;
    Random random = {1};
    CheckedWorld *checked = checked_room();
    for (int i = 0; i < 200; i++) {
        const double speed = pow(10, i % 10);
        const double dt = fmin(1e4, 1e9 * STEP / speed);
        const Ball ball = checked_random_ball(checked, &random, speed);
        const Vec2 end = fly_at_full_speed(checked, ball, dt).ball.position;
        assert_near(end.x, unfold(ball.position.x, ball.velocity.x * dt, 10, 1590), 1e-5);
        assert_near(end.y, unfold(ball.position.y, ball.velocity.y * dt, 10, 890), 1e-5);
    }
}

/* The walls are flat: round solids would magnify the difference in rounding at each bounce. */
static void one_long_step_equals_many_short_ones(void **state) {
    (void)state;
    Random random = {2};
    CheckedWorld *checked = checked_room();
    checked_add(checked, box_segment(vec2(-100, 500), vec2(700, -100)));
    for (int i = 0; i < 100; i++) {
        const double speed = pow(10, i % 10);
        const double dt = 20000 / speed;
        Ball ball = checked_random_ball(checked, &random, speed);
        const Flight whole = fly_at_full_speed(checked, ball, dt);
        int bounces = 0;
        for (int k = 0; k < 500; k++) {
            const Flight part = fly_at_full_speed(checked, ball, dt / 500);
            ball = part.ball;
            bounces += part.bounces;
        }
        assert_int_equal(bounces, whole.bounces);
        assert_near(ball.position.x, whole.ball.position.x, 1e-6);
        assert_near(ball.position.y, whole.ball.position.y, 1e-6);
    }
}

static void a_shot_into_a_corner_comes_straight_back(void **state) {
    (void)state;
    Random random = {3};
    CheckedWorld *checked = checked_room();
    for (int i = 0; i < 4000; i++) {
        const Vec2 corner = {i & 1 ? 1590 : 10, i & 2 ? 890 : 10};
        const double time = pow(10, random_between(&random, -6, 2));
        Ball ball = checked_random_ball(checked, &random, 0);
        ball.velocity = vec2_scale(vec2_sub(corner, ball.position), 1 / time);
        const Flight flight = fly_at_full_speed(checked, ball, 2 * time);
        assert_int_equal(flight.bounces, 2);
        assert_near(vec2_length(vec2_sub(flight.ball.position, ball.position)), 0, 1e-6);
    }
}

static void a_seam_in_a_straight_wall_cannot_be_felt(void **state) {
    (void)state;
    Random random = {4};
    for (int i = 0; i < 2000; i++) {
        const Vec2 along = {cos(i), sin(i)};
        const Vec2 seam = {800, 450};
        const double slant = random_between(&random, -1.5, 1.5);
        const Vec2 heading = vec2_rotate(vec2(sin(slant), -cos(slant)), along);
        const Vec2 touch = vec2_step(seam, vec2_perp(along), 10);
        const double speed = pow(10, i % 10);
        CheckedWorld *checked = checked_empty();
        checked_add(checked, box_segment(vec2_step(seam, along, -300), seam));
        checked_add(checked, box_segment(seam, vec2_step(seam, along, 300)));
        const Ball ball = {vec2_step(touch, heading, -100), vec2_scale(heading, speed), 10};
        const Flight flight = fly_at_full_speed(checked, ball, 200 / speed);
        const Vec2 leaving = vec2_unrotate(flight.ball.velocity, along);
        assert_int_equal(flight.bounces, 1);
        assert_near(leaving.x / speed, sin(slant), 1e-9);
        assert_near(leaving.y / speed, cos(slant), 1e-9);
    }
}

/* Unfolded, the path is a straight line through a fan of wedges, and crosses half a turn's
   worth. */
static void a_ball_comes_out_of_a_sharp_wedge(void **state) {
    (void)state;
    for (int i = 0; i < 30; i++) {
        const double speed = pow(10, i % 10);
        const double half_angle = 0.1 / pow(10, i % 3);
        const double apex = 1000 + 10 / sin(half_angle);
        CheckedWorld *checked = checked_empty();
        checked_add(checked, box_segment(vec2(apex, 450), vec2(0, 450 - apex * tan(half_angle))));
        checked_add(checked, box_segment(vec2(apex, 450), vec2(0, 450 + apex * tan(half_angle))));
        const Ball ball = {{100, 450 + 300 * half_angle}, {speed, 0}, 10};
        const Flight flight = fly_at_full_speed(checked, ball, 1800 / speed);
        assert_near(flight.bounces, PI / (2 * half_angle), 1);
        assert_near(flight.ball.velocity.x / speed, -1, 0.05);
    }
}

static void a_ball_keeps_its_speed_among_random_solids(void **state) {
    (void)state;
    Random random = {5};
    for (int i = 0; i < 100; i++) {
        CheckedWorld *checked = checked_room();
        for (int k = 0; k < 20; k++) {
            const Vec2 place = checked_random_ball(checked, &random, 0).position;
            checked_add(checked, turned_box(place, vec2(k % 4 * 40, k % 3 * 10), k % 5 * 5, i * k));
        }
        const double speed = pow(10, i % 10);
        const Ball ball = checked_random_ball(checked, &random, speed);
        assert_true(fly_at_full_speed(checked, ball, 1e5 / speed).bounces > 100);
    }
}

static void a_thin_bar_at_the_top_spin_rate_is_never_entered(void **state) {
    (void)state;
    Random random = {6};
    int bar_hits = 0;
    for (int i = 0; i < 300; i++) {
        CheckedWorld *checked = checked_room();
        checked_add_body(checked, turned_box(vec2(800, 450), vec2(400, 0), 0, i), vec2(0, 0),
                         (i % 20 < 10 ? 3600 : -3600) * DEGREE);
        const double speed = pow(10, i % 10);
        const double dt = fmin(1, 2e5 / speed);
        const Flight flight =
            checked_fly(checked, checked_random_ball(checked, &random, speed), dt);
        assert_int_equal(flight.state, FLIGHT_FLYING);
        assert_true(flight.distance >= speed * dt * (1 - 1e-9));
        bar_hits += flight.pusher != ID_NONE;
    }
    assert_true(bar_hits > 200);
}

static void a_paddle_pushes_a_slow_ball_ahead_of_it(void **state) {
    (void)state;
    CheckedWorld *checked = checked_empty();
    checked_add_body(checked, box_upright(vec2(60, 450), vec2(0, 70), 10), vec2(0, -900), 0);
    const Flight flight = checked_fly(checked, (Ball){{60, 300}, {0, 1}, 10}, 0.2);
    assert_int_equal(flight.bounces, 1);
    assert_true(flight.ball.velocity.y < -900);
}

static void a_crushed_ball_names_the_body_to_hold(void **state) {
    (void)state;
    for (int power = 0; power <= 9; power++) {
        CheckedWorld *checked = checked_room();
        checked_add_body(checked, box_disc(vec2(800, 450), 10), vec2(0, 5), 0);
        checked_add_body(checked, box_upright(vec2(60, 31), vec2(50, 0), 10), vec2(0, -900), 0);
        const Flight flight =
            checked_fly(checked, (Ball){{60, 10.5}, {0, pow(10, power)}, 10}, STEP);
        assert_int_equal(flight.state, FLIGHT_PINCHED);
        assert_int_equal(flight.pusher, checked->world.bodies[1].id);
    }
}

static void a_ball_shut_in_a_slot_stalls_and_says_so(void **state) {
    (void)state;
    CheckedWorld *checked = checked_room();
    checked_add(checked, box_segment(vec2(0, 21), vec2(1600, 21)));
    const Flight flight = checked_fly(checked, (Ball){{800, 10}, {0, 1e9}, 10}, STEP);
    assert_int_equal(flight.state, FLIGHT_STALLED);
    assert_int_equal(flight.bounces, FLIGHT_BOUNCE_LIMIT);
    assert_near(flight.time, FLIGHT_BOUNCE_LIMIT / 1e9, 1e-12);
}

static void other_groups_are_flown_through(void **state) {
    (void)state;
    CheckedWorld *checked = checked_room();
    checked_add_body(checked, box_disc(vec2(1000, 450), 50), vec2(0, 0), 0);
    Flight flight = {{{800, 450}, {1000, 0}, 10}, &checked->world, .solid = group_bit(1)};
    flight_run(&flight, 1);
    assert_near(flight.ball.position.x, 1800, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_in_a_room_follows_the_closed_form),
        cmocka_unit_test(one_long_step_equals_many_short_ones),
        cmocka_unit_test(a_shot_into_a_corner_comes_straight_back),
        cmocka_unit_test(a_seam_in_a_straight_wall_cannot_be_felt),
        cmocka_unit_test(a_ball_comes_out_of_a_sharp_wedge),
        cmocka_unit_test(a_ball_keeps_its_speed_among_random_solids),
        cmocka_unit_test(a_thin_bar_at_the_top_spin_rate_is_never_entered),
        cmocka_unit_test(a_paddle_pushes_a_slow_ball_ahead_of_it),
        cmocka_unit_test(a_crushed_ball_names_the_body_to_hold),
        cmocka_unit_test(a_ball_shut_in_a_slot_stalls_and_says_so),
        cmocka_unit_test(other_groups_are_flown_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
