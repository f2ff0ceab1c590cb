#include "stage.h"

#include "support/test.h"

Stage *stage_empty(void) {
    static Stage stage;
    scenery_init(&stage.scenery, vec2(1600, 900));
    stage.world = (World){.scenery = &stage.scenery};
    stage.count = 0;
    return &stage;
}

Stage *stage_room(void) {
    static const Vec2 corners[] = {{0, 0}, {1600, 0}, {1600, 900}, {0, 900}};
    Stage *stage = stage_empty();
    for (int i = 0; i < 4; i++)
        stage_add(stage, box_segment(corners[i], corners[(i + 1) % 4]));
    return stage;
}

void stage_add(Stage *stage, Box box) {
    assert_true(scenery_add(&stage->scenery, stage->count, STAGE_GROUP, &box));
    stage->shapes[stage->count++] = oracle_shape(&(Body){.box = box});
}

void stage_add_body(Stage *stage, Box box, Vec2 velocity, double spin) {
    const Body body = {stage->count, STAGE_GROUP, box, velocity, spin};
    assert_true(world_add(&stage->world, body));
    stage->shapes[stage->count++] = oracle_shape(&body);
}

bool stage_is_clear(const Stage *stage, const Ball *start, double time, double duration) {
    for (int id = 0; id < stage->count; id++) {
        if (oracle_enters(&stage->shapes[id], start, time, duration))
            return false;
    }
    return true;
}

static void check_leg(const Flight *flight, const Ball *start, double duration, const Hit *hit) {
    const Stage *stage = flight->context;
    const Vec2 end = flight->ball.position;
    assert_true(stage_is_clear(stage, start, flight->time - duration, duration));
    if (hit)
        assert_near(oracle_gap(&stage->shapes[hit->id], flight->time, end.x, end.y), start->radius,
                    ORACLE_SLACK);
}

Flight stage_fly(Stage *stage, Ball ball, double dt) {
    Flight flight = {ball, &stage->world, group_bit(STAGE_GROUP), .watch = check_leg,
                     .context = stage};
    flight_run(&flight, dt);
    return flight;
}

Ball stage_random_ball(const Stage *stage, Random *random, double speed) {
    const double angle = random_between(random, -PI, PI);
    Ball ball = {.velocity = {speed * cos(angle), speed * sin(angle)}, .radius = 10};
    do {
        ball.position.x = random_between(random, 10, 1590);
        ball.position.y = random_between(random, 10, 890);
    } while (!stage_is_clear(stage, &ball, 0, 0));
    return ball;
}

Box turned_box(Vec2 center, Vec2 half, double radius, double angle) {
    return (Box){center, half, {cos(angle), sin(angle)}, radius};
}
