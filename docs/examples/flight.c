/* Flies a ball among shapes of its own, with src/physics alone. From the project's folder:

       cc -Isrc docs/examples/flight.c src/physics/[a-z]*.c -lm -o flight && ./flight */
#include "physics/flight.h"

#include <stdio.h>

/* A collision group is any number below GROUP_LIMIT, and an id any below ID_LIMIT. */
enum { SOLID = 0 };
enum { BUMPER = 4, BAR = 5 };

static Scenery scenery; /* what never moves */

static void build_room(World *world) {
    static const Vec2 corners[] = {{0, 0}, {400, 0}, {400, 300}, {0, 300}};
    scenery_init(&scenery, vec2(400, 300));
    for (int id = 0; id < 4; id++) {
        const Box wall = box_segment(corners[id], corners[(id + 1) % 4]);
        scenery_add(&scenery, id, SOLID, &wall);
    }
    const Box bumper = box_disc(vec2(300, 100), 30);
    scenery_add(&scenery, BUMPER, SOLID, &bumper);

    *world = (World){.scenery = &scenery};
    world_add(world, (Body){BAR, SOLID, box_upright(vec2(150, 180), vec2(50, 0), 2), .spin = 3});
}

/* Sees each straight leg of the flight, once it is flown. */
static void watch(const Flight *flight, const Ball *start, double duration, const Hit *hit) {
    (void)start;
    (void)duration;
    if (hit && flight->bounces <= 5)
        (void)printf("after %.2e s the ball hits solid %d at %.1f, %.1f\n", flight->time, hit->id,
                     flight->ball.position.x, flight->ball.position.y);
}

int main(void) {
    World world;
    build_room(&world);

    /* One step of a sixtieth of a second, at fifty million units a second. */
    Flight flight = {.ball = {.position = {50, 50}, .velocity = {4e7, 3e7}, .radius = 5},
                     .world = &world,
                     .solid = group_bit(SOLID),
                     .watch = watch};
    flight_run(&flight, 1.0 / 60);

    /* A body moves only within a step. Before another, put it where this one left it. */
    Body *bar = world_body(&world, BAR);
    bar->box = body_box_at(bar, flight.dt);

    const Vec2 end = flight.ball.position;
    (void)printf("%d bounces and %.0f units later, it is at %.1f, %.1f\n", flight.bounces,
                 flight.distance, end.x, end.y);
    const bool inside = end.x > 0 && end.x < 400 && end.y > 0 && end.y < 300;
    return flight.state == FLIGHT_FLYING && inside ? 0 : 1;
}
