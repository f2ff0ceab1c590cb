/* Chipmunk2D. It has no continuous collision to turn on, and bodies never sleep by default. */
#include "engine.h"

#include <chipmunk/chipmunk.h>

/* The solids by their index in the scene, and then the ball. */
enum { BALL = SCENE_SOLIDS, PARTS };

static cpSpace *space;
static cpBody *bodies[PARTS];
static cpShape *shapes[PARTS];

static cpVect to_metres(Vec2 a) {
    return cpv(a.x / SCENE_UNITS_PER_METRE, a.y / SCENE_UNITS_PER_METRE);
}

static Vec2 to_units(cpVect a) {
    return vec2_scale(vec2(a.x, a.y), SCENE_UNITS_PER_METRE);
}

static void add_part(int part, Vec2 position, Vec2 velocity) {
    cpBodySetPosition(bodies[part], to_metres(position));
    cpBodySetVelocity(bodies[part], to_metres(velocity));
    cpShapeSetElasticity(shapes[part], 1);
    cpShapeSetFriction(shapes[part], 0);
    cpSpaceAddBody(space, bodies[part]);
    cpSpaceAddShape(space, shapes[part]);
}

static void start(const Scene *scene) {
    space = cpSpaceNew();
    cpSpaceSetCollisionSlop(space, 0.001); /* the default of 0.1 suits pixels, not metres */
    for (int i = 0; i < SCENE_SOLIDS; i++) {
        const Capsule *solid = &scene->solids[i];
        const cpVect end = to_metres(vec2(solid->half, 0));
        bodies[i] = i < SCENE_MOVERS ? cpBodyNewKinematic() : cpBodyNewStatic();
        cpBodySetAngle(bodies[i], solid->angle);
        cpBodySetAngularVelocity(bodies[i], solid->spin);
        shapes[i] =
            cpSegmentShapeNew(bodies[i], cpvneg(end), end, solid->radius / SCENE_UNITS_PER_METRE);
        add_part(i, solid->center, solid->velocity);
    }
    bodies[BALL] = cpBodyNew(1, INFINITY);
    shapes[BALL] =
        cpCircleShapeNew(bodies[BALL], SCENE_BALL_RADIUS / SCENE_UNITS_PER_METRE, cpvzero);
    add_part(BALL, scene->position, scene->velocity);
}

static void step(Scene *scene, Path *path) {
    for (int i = 0; i < SCENE_PADDLES; i++)
        cpBodySetVelocity(bodies[i], to_metres(scene->solids[i].velocity));
    cpSpaceStep(space, SCENE_STEP);
    for (int i = 0; i < SCENE_MOVERS; i++) {
        scene->solids[i].center = to_units(cpBodyGetPosition(bodies[i]));
        scene->solids[i].angle = cpBodyGetAngle(bodies[i]);
    }
    scene->position = to_units(cpBodyGetPosition(bodies[BALL]));
    path_add(path, scene->position, scene->velocity); /* it moves first, and bounces after */
    scene->velocity = to_units(cpBodyGetVelocity(bodies[BALL]));
}

static void stop(void) {
    cpSpaceFree(space);
    for (int part = 0; part < PARTS; part++) {
        cpShapeFree(shapes[part]);
        cpBodyFree(bodies[part]);
    }
}

const Engine ENGINE_CHIPMUNK = {"Chipmunk", start, step, stop};
