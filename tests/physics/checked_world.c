#include "checked_world.h"

#include "support/test.h"

CheckedWorld *checked_empty(void) {
    static CheckedWorld checked;
    scenery_init(&checked.scenery, vec2(1600, 900));
    checked.world = (World){.scenery = &checked.scenery};
    checked.count = 0;
    return &checked;
}

CheckedWorld *checked_room(void) {
    static const Vec2 corners[] = {{0, 0}, {1600, 0}, {1600, 900}, {0, 900}};
    CheckedWorld *checked = checked_empty();
    for (int i = 0; i < 4; i++)
        checked_add(checked, box_segment(corners[i], corners[(i + 1) % 4]));
    return checked;
}

void checked_add(CheckedWorld *checked, Box box) {
    assert_true(scenery_add(&checked->scenery, checked->count, CHECKED_GROUP, &box));
    checked->shapes[checked->count++] = oracle_shape(&(Body){.box = box});
}

void checked_add_body(CheckedWorld *checked, Box box, Vec2 velocity, double spin) {
    const Body body = {checked->count, CHECKED_GROUP, box, velocity, spin};
    assert_true(world_add(&checked->world, body));
    checked->shapes[checked->count++] = oracle_shape(&body);
}

bool checked_is_clear(const CheckedWorld *checked, const Ball *start, double time,
                      double duration) {
    for (int id = 0; id < checked->count; id++) {
        if (oracle_enters(&checked->shapes[id], start, time, duration))
            return false;
    }
    return true;
}

static void check_leg(const Flight *flight, const Ball *start, double duration, const Hit *hit) {
    const CheckedWorld *checked = flight->context;
    const Vec2 end = flight->ball.position;
    assert_true(checked_is_clear(checked, start, flight->time - duration, duration));
    if (hit)
        assert_near(oracle_gap(&checked->shapes[hit->id], flight->time, end.x, end.y),
                    start->radius, ORACLE_SLACK);
}

Flight checked_fly(CheckedWorld *checked, Ball ball, double dt) {
    Flight flight = {ball, &checked->world, group_bit(CHECKED_GROUP), .watch = check_leg,
                     .context = checked};
    flight_run(&flight, dt);
    return flight;
}

Ball checked_random_ball(const CheckedWorld *checked, Random *random, double speed) {
    const double angle = random_between(random, -PI, PI);
    Ball ball = {.velocity = {speed * cos(angle), speed * sin(angle)}, .radius = 10};
    do {
        ball.position.x = random_between(random, 10, 1590);
        ball.position.y = random_between(random, 10, 890);
    } while (!checked_is_clear(checked, &ball, 0, 0));
    return ball;
}

Box turned_box(Vec2 center, Vec2 half, double radius, double angle) {
    return (Box){center, half, {cos(angle), sin(angle)}, radius};
}
