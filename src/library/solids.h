/* The inside of a PongWorld. solids.c keeps its solids and checks what callers give it, and step.c
   flies balls among them.

   The caller's storage holds a PongWorld, its solids, their Tree and one Flyer for each ball, in
   that order. They refer to each other only by number. */
#ifndef PONG_LIBRARY_SOLIDS_H
#define PONG_LIBRARY_SOLIDS_H

#include "library/tree.h"
#include "physics/flight.h"

#include <pong/physics.h>

typedef struct {
    PongSolid shown; /* as pong_get_solid gives it */
    Vec2 axis;       /* (cos, sin) of its angle */
    bool present;
    int previous_mover, next_mover; /* in the list of those that slide or spin */

    /* During a step, which may be tried several times. */
    bool pinches;     /* it would have crushed a ball in some try */
    bool held;        /* it stays still in this try, and will be shown as `blocked` */
    int damage;       /* hits taken in this try, if it can break */
    int next_damaged; /* in the list of those with damage */
} Solid;

/* A ball during a step. */
typedef struct {
    Flight flight;
    uint32_t ignores;
    int target;    /* the solid that ends the current leg, or ID_NONE */
    Impact impact; /* on `target` */
    double due;    /* when the leg ends, in seconds into the step */
    int queued; /* not this ball's: the step's queue of balls keeps its nth entry in the nth Flyer
                 */
} Flyer;

struct PongWorld {
    uint64_t mark; /* tells a world from other memory */
    int solid_limit, ball_limit;
    int first_mover; /* or ID_NONE */
    bool stepping;
};

static inline Solid *solids_of(PongWorld *world) {
    return (Solid *)(world + 1);
}

static inline Tree *tree_of(PongWorld *world) {
    return (Tree *)(solids_of(world) + world->solid_limit);
}

static inline Flyer *flyers_of(PongWorld *world) {
    return (Flyer *)((char *)tree_of(world) + tree_size(world->solid_limit));
}

static inline Vec2 from_public(PongVec2 a) {
    return vec2(a.x, a.y);
}

static inline PongVec2 to_public(Vec2 a) {
    return (PongVec2){a.x, a.y};
}

/* The solid as the sweeps take it: still, if it is held. */
Body solid_body(const Solid *solid);

/* All that the solid may cover in the next `dt` seconds. */
Bounds solid_bounds(const Solid *solid, double dt);

/* Takes a solid out of the world, once it is out of the tree. */
void solid_forget(PongWorld *world, int id);

/* PONG_OK if this is a world, and is not in the middle of a step. */
PongStatus check_idle(const PongWorld *world);

/* Each is false for a NaN. */
bool is_in_range(Vec2 position);
bool is_ball_velocity(PongVec2 velocity);

#endif
