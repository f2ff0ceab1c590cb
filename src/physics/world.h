/* Everything that can be collided with during one step: scenery, and bodies in steady motion. */
#ifndef PONG_PHYSICS_WORLD_H
#define PONG_PHYSICS_WORLD_H

#include "physics/scenery.h"
#include "physics/trig.h"

#include <stddef.h>

enum { BODY_LIMIT = 48 };

/* A collider that can move. It slides or it spins, never both, and nothing can push it. */
typedef struct {
    int id, group;
    Box box;       /* at the start of the step */
    Vec2 velocity; /* units per second */
    double spin;   /* radians per second, clockwise */
} Body;

typedef struct {
    const Scenery *scenery;
    IdSet gone; /* scenery that is not there at present */
    int body_count;
    Body bodies[BODY_LIMIT];
} World;

/* False, with nothing added, if the world has BODY_LIMIT bodies or this one's id or group is out
   of range. */
static inline bool world_add(World *world, Body body) {
    if (world->body_count >= BODY_LIMIT || !collider_is_in_range(body.id, body.group))
        return false;
    world->bodies[world->body_count++] = body;
    return true;
}

/* As scenery_near, but only what is there. */
static inline IdSet world_near(const World *world, Bounds area) {
    return idset_without(scenery_near(world->scenery, area), &world->gone);
}

/* The body with this id, or NULL. */
static inline Body *world_body(World *world, int id) {
    for (int i = 0; i < world->body_count; i++) {
        if (world->bodies[i].id == id)
            return &world->bodies[i];
    }
    return NULL;
}

static inline bool body_moves(const Body *body) {
    return body->velocity.x != 0 || body->velocity.y != 0 || body->spin != 0;
}

static inline void body_stop(Body *body) {
    body->velocity = vec2(0, 0);
    body->spin = 0;
}

/* Where the body is `time` seconds into the step. */
static inline Box body_box_at(const Body *body, double time) {
    Box box = body->box;
    box.center = vec2_step(box.center, body->velocity, time);
    if (body->spin != 0)
        box.axis = vec2_rotate(box.axis, trig_direction(body->spin * time));
    return box;
}

/* The velocity of the body's material at `point`. */
static inline Vec2 body_velocity_at(const Body *body, Vec2 point) {
    return vec2_step(body->velocity, vec2_perp(vec2_sub(point, body->box.center)), body->spin);
}

#endif
