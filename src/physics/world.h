/* Everything that can be hit during one step: scenery, which never moves, and bodies, which move at
   a constant rate. Each collider has an id and a collision group.

   Build a Scenery once, with scenery_init and scenery_add. A World borrows it, and is filled with
   bodies for each step. Neither allocates. */
#ifndef PONG_PHYSICS_WORLD_H
#define PONG_PHYSICS_WORLD_H

#include "physics/box.h"
#include "physics/idset.h"

#include <stddef.h>

enum { GROUP_LIMIT = 16, SCENERY_BANDS = 64 };

/* A set of collision groups, one bit each. The caller decides what the groups mean. */
typedef uint32_t Groups;

static inline Groups group_bit(int group) {
    return (Groups)1 << group;
}

static inline bool collider_is_in_range(int id, int group) {
    return id >= 0 && id < ID_LIMIT && group >= 0 && group < GROUP_LIMIT;
}

/* An index of the scenery along one axis, which is cut into equal bands. A collider overlaps bands
   i to j if it is in both starts_by[j] and ends_from[i]. */
typedef struct {
    double per_unit; /* bands per unit of length */
    IdSet starts_by[SCENERY_BANDS];
    IdSet ends_from[SCENERY_BANDS];
} Bands;

typedef struct {
    Box boxes[ID_LIMIT];     /* by id */
    uint8_t group[ID_LIMIT]; /* by id */
    Groups groups;           /* the groups that have a collider here */
    IdSet breakable;         /* the colliders that a hit may remove from a World */
    Bands columns, rows;
} Scenery;

/* Makes empty scenery, indexed from the origin to `size`. Colliders outside are still found. */
void scenery_init(Scenery *scenery, Vec2 size);

/* Adds a collider under an unused id. Returns false, and adds nothing, if the id or the group is
   out of range. */
bool scenery_add(Scenery *scenery, int id, int group, const Box *box);

static inline int bands_at(const Bands *bands, double position) {
    return (int)real_clamp(position * bands->per_unit, 0, SCENERY_BANDS - 1);
}

/* Every collider whose bounds overlap `area`, and perhaps some nearby ones, in constant time. */
static inline IdSet scenery_near(const Scenery *scenery, Bounds area) {
    const IdSet *left = &scenery->columns.ends_from[bands_at(&scenery->columns, area.min.x)];
    const IdSet *right = &scenery->columns.starts_by[bands_at(&scenery->columns, area.max.x)];
    const IdSet *top = &scenery->rows.ends_from[bands_at(&scenery->rows, area.min.y)];
    const IdSet *bottom = &scenery->rows.starts_by[bands_at(&scenery->rows, area.max.y)];
    IdSet found;
    for (int i = 0; i < IDSET_WORDS; i++)
        found.words[i] = left->words[i] & right->words[i] & top->words[i] & bottom->words[i];
    return found;
}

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
    IdSet gone; /* scenery that is removed for now, such as broken bricks */
    int body_count;
    Body bodies[BODY_LIMIT];
} World;

/* False, with nothing added, if the world has BODY_LIMIT bodies or this one's id or group is out
   of range, or it both slides and spins. */
static inline bool world_add(World *world, Body body) {
    if (world->body_count >= BODY_LIMIT || !collider_is_in_range(body.id, body.group) ||
        (body.spin != 0 && (body.velocity.x != 0 || body.velocity.y != 0)))
        return false;
    Body *added = &world->bodies[world->body_count++]; /* by field, or gcc copies it twice */
    added->id = body.id;
    added->group = body.group;
    added->box = body.box;
    added->velocity = body.velocity;
    added->spin = body.spin;
    return true;
}

/* scenery_near, without the scenery that is `gone`. */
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

/* The velocity of the body at `point`, including its spin. */
static inline Vec2 body_velocity_at(const Body *body, Vec2 point) {
    return vec2_step(body->velocity, vec2_perp(vec2_sub(point, body->box.center)), body->spin);
}

#endif
