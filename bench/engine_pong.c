/* pong's physics, driven as src/game/rally.c drives it. */
#include "engine.h"

#include "game/court.h"
#include "physics/flight.h"

#include <stddef.h>

static Scenery scenery;
static World world;

static Box box_of(const Capsule *solid) {
    return (Box){solid->center, {solid->half, 0}, trig_direction(solid->angle), solid->radius};
}

static void start(const Scene *scene) {
    scenery_init(&scenery, vec2(COURT_WIDTH, COURT_HEIGHT));
    world.scenery = &scenery;
    world.body_count = SCENE_MOVERS;
    for (int id = 0; id < SCENE_SOLIDS; id++) {
        const Box box = box_of(&scene->solids[id]);
        if (id < SCENE_MOVERS)
            world.bodies[id] = (Body){.id = id, .group = GROUP_SOLID, .box = box};
        else
            scenery_add(&scenery, id, GROUP_SOLID, &box);
    }
}

static void watch(const Flight *flight, const Ball *from, double duration, const Hit *hit) {
    (void)duration;
    (void)hit;
    path_add(flight->context, flight->ball.position, from->velocity);
}

/* Flies the ball until it is not pinched, holding one more body still each time. */
static Ball fly(Ball ball, Path *path) {
    Flight flight;
    flight.world = &world;
    flight.solid = group_bit(GROUP_SOLID);
    flight.respond = NULL;
    flight.watch = path ? watch : NULL;
    flight.context = path;
    for (;;) {
        flight.ball = ball;
        flight_run(&flight, SCENE_STEP);
        if (flight.state != FLIGHT_PINCHED)
            return flight.ball;
        body_hold(&world.bodies[flight.pusher]);
        if (path)
            path->count = 0;
    }
}

static void step(Scene *scene, Path *path) {
    for (int id = 0; id < SCENE_MOVERS; id++) {
        const Capsule *solid = &scene->solids[id];
        Body *body = &world.bodies[id];
        body->box.center = solid->center;
        body->velocity = solid->velocity;
        body->spin = solid->spin;
        if (solid->spin != 0)
            body->box.axis = trig_direction(solid->angle);
    }
    const Ball ball = fly((Ball){scene->position, scene->velocity, SCENE_BALL_RADIUS}, path);
    scene->position = ball.position;
    scene->velocity = ball.velocity;
    for (int id = 0; id < SCENE_MOVERS; id++) {
        if (body_moves(&world.bodies[id]))
            capsule_move(&scene->solids[id], SCENE_STEP);
    }
}

const Engine ENGINE_PONG = {"pong", start, step, NULL};
