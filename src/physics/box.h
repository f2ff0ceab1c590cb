/* The one shape: a rounded box. A wall has no thickness, a bumper no core, a paddle no width. */
#ifndef PONG_PHYSICS_BOX_H
#define PONG_PHYSICS_BOX_H

#include "physics/vec2.h"

#include <stdbool.h>

/* Every point within `radius` of a rectangular core. */
typedef struct {
    Vec2 center;
    Vec2 half;     /* half the core's size, along and across `axis` */
    Vec2 axis;     /* unit length: (cos, sin) of the box's angle */
    double radius; /* added to the core on every side */
} Box;

/* An upright rectangle, by its corners. */
typedef struct {
    Vec2 min, max;
} Bounds;

/* How a point lies to a box. */
typedef struct {
    double distance; /* from the surface; negative inside */
    Vec2 normal;     /* unit length, out of the box */
} Gap;

static inline Box box_upright(Vec2 center, Vec2 half, double radius) {
    return (Box){.center = center, .half = half, .axis = {1, 0}, .radius = radius};
}

static inline Box box_disc(Vec2 center, double radius) {
    return box_upright(center, vec2(0, 0), radius);
}

/* `point` as seen from the box's centre, along its axes. */
static inline Vec2 box_local(const Box *box, Vec2 point) {
    return vec2_unrotate(vec2_sub(point, box->center), box->axis);
}

/* The distance from the centre to the furthest point, at any angle. */
static inline double box_outer_radius(const Box *box) {
    return vec2_length(box->half) + box->radius;
}

/* A box of no thickness from `a` to `b`. */
Box box_segment(Vec2 a, Vec2 b);

/* One of the core's corners, 0 to 3, clockwise from the top left. */
Vec2 box_corner(const Box *box, int corner);

Bounds box_bounds(const Box *box);
Gap box_gap(const Box *box, Vec2 point);

/* Do two boxes overlap right now? Touching counts. */

typedef struct {
    Vec2 normal;  /* unit length: the quickest way for the first box to get out of the second */
    double depth; /* how far it would have to go */
    Vec2 point;   /* on the second box, roughly where they meet */
} Overlap;

bool box_overlap(const Box *a, const Box *b, Overlap *overlap);

/* Its first step: the axis on which the cores' shadows overlap least, and by how much. A depth
   below 0 is a gap, and that axis separates them. There is no point. */
Overlap box_overlap_cores(const Box *a, const Box *b);

/* Half the length of the core's shadow on `axis`. */
double box_half_projection(const Box *box, Vec2 axis);

#endif
