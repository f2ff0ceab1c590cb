/* pong's exact ball and its naive one, driven as src/game/rally.c drives them. */
#include "engine.h"

#include "game/court.h"
#include "physics/flight.h"
#include "physics/naive.h"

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

typedef struct {
    Ball start;
    Flight flight;
} Launch;

static Flight *fly_once(void *context, int index, Effort effort) {
    Launch *launch = context;
    Path *path = launch->flight.context;
    (void)index;
    if (path)
        path->count = 0;
    launch->flight.ball = launch->start;
    flight_run_within(&launch->flight, SCENE_STEP, effort);
    return &launch->flight;
}

static Ball fly_exactly(Ball ball, Path *path) {
    static Launch launch = {.flight = {.world = &world}};
    launch.start = ball;
    launch.flight.solid = group_bit(GROUP_SOLID);
    launch.flight.watch = path ? watch : NULL;
    launch.flight.context = path;
    flight_run_all(&(FlightSet){&world, 1, fly_once, .context = &launch},
                   &(Effort){FLIGHT_EFFORT_LIMIT});
    return launch.flight.ball;
}

/* The scene's walls are thick, so it needs no limits to keep it in. */
static Ball fly_naively(Ball ball, Path *path) {
    Flight flight = {ball, &world, group_bit(GROUP_SOLID), .watch = path ? watch : NULL,
                     .context = path};
    naive_run(&flight, SCENE_STEP, (Bounds){{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}});
    return flight.ball;
}

static void step(Scene *scene, Path *path, Ball (*fly)(Ball, Path *)) {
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

static void step_exactly(Scene *scene, Path *path) {
    step(scene, path, fly_exactly);
}

static void step_naively(Scene *scene, Path *path) {
    step(scene, path, fly_naively);
}

const Engine ENGINE_PONG = {"pong", start, step_exactly, NULL};
const Engine ENGINE_NAIVE = {"naive", start, step_naively, NULL};
