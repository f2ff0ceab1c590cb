/* When does a ball in straight flight first touch one solid? */
#ifndef PONG_PHYSICS_SWEEP_H
#define PONG_PHYSICS_SWEEP_H

#include "physics/world.h"

typedef struct {
    Vec2 position;
    Vec2 velocity; /* units per second */
    double radius;
} Ball;

/* A place on a box: one of its corners, as box_corner counts them, or the face from it to the
   next. */
typedef struct {
    int corner;
    bool on_face;
    double q; /* how far along the face, from 0 to 1 */
} BoxFeature;

/* Where and when a moving ball first touches a solid. */
typedef struct {
    double time; /* seconds from the start of the sweep */
    Vec2 normal; /* unit length, out of the solid */
    BoxFeature spot;
} Impact;

/* Work is counted, not timed, so that it runs out at the same point on every machine. One unit is
   what it takes to rule out a solid that is nowhere near. */
typedef int Effort;

/* False if `ball` stays clear of a still `box` for `dt` seconds, or is already leaving it. Its work
   is taken off `*effort`. */
bool sweep_static(const Ball *ball, const Box *box, double dt, Effort *effort, Impact *impact);

/* The same for a caller that keeps no count. */
static inline bool sweep_box(const Ball *ball, const Box *box, double dt, Impact *impact) {
    Effort effort = 0;
    return sweep_static(ball, box, dt, &effort, impact);
}

/* The same against a sliding or spinning body, starting `now` seconds into its step. Its work is
   taken off `*effort`; if that leaves less than none, it gave up and its answer means nothing. */
bool sweep_body(const Ball *ball, const Body *body, double now, double dt, Effort *effort,
                Impact *impact);

#endif
