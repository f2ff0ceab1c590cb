/* Swept tests: when and where a ball in straight flight first touches one solid. */
#ifndef PONG_PHYSICS_SWEEP_H
#define PONG_PHYSICS_SWEEP_H

#include "physics/world.h"

typedef struct {
    Vec2 position;
    Vec2 velocity; /* units per second */
    double radius;
} Ball;

/* A place on a box: a corner, numbered as by box_corner, or the face from that corner to the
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

/* A count of work done. Work is counted and not timed, so that it runs out at the same point on
   every machine. One unit is the cost of ruling out a solid that is nowhere near. */
typedef int Effort;

/* A quick rejection: for `dt` seconds, does the ray a + p·b stay to one side of the upright
   rectangle about the origin whose half-size is `outer`? */
static inline bool ray_passes_by(Vec2 a, Vec2 b, Vec2 outer, double dt) {
    const Vec2 end = vec2_step(a, b, dt);
    return fabs(vec2_cross(a, b)) > fabs(b.x) * outer.y + fabs(b.y) * outer.x ||
           real_min(a.x, end.x) > outer.x || real_max(a.x, end.x) < -outer.x ||
           real_min(a.y, end.y) > outer.y || real_max(a.y, end.y) < -outer.y;
}

/* Finds when `ball` first touches a still `box`. Returns false if it stays clear for `dt` seconds,
   or is already leaving the box. Subtracts the work done from `*effort`. */
bool sweep_static(const Ball *ball, const Box *box, double dt, Effort *effort, Impact *impact);

/* sweep_static for a caller that does not count effort. */
static inline bool sweep_box(const Ball *ball, const Box *box, double dt, Impact *impact) {
    Effort effort = 0;
    return sweep_static(ball, box, dt, &effort, impact);
}

/* sweep_static for a sliding or spinning body, starting `now` seconds into the step. If `*effort`
   ends up negative, the sweep gave up and its result means nothing. */
bool sweep_body(const Ball *ball, const Body *body, double now, double dt, Effort *effort,
                Impact *impact);

#endif
