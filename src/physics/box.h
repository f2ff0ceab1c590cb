/* The rounded box, which is the shape of every collider, and the tests of where a box lies from a
   point or from another box. A wall is a box with no thickness, a bumper is all rounding, and a
   paddle is a rounded line. Boxes are plain values. */
#ifndef PONG_PHYSICS_BOX_H
#define PONG_PHYSICS_BOX_H

#include "physics/vec2.h"

#include <stdbool.h>

/* All the points within `radius` of a rectangle, which is called the core. */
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

/* The distance and direction from a box's surface to a point. */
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

/* Converts `point` to the box's own coordinates, which have their origin at its centre. */
static inline Vec2 box_local(const Box *box, Vec2 point) {
    return vec2_unrotate(vec2_sub(point, box->center), box->axis);
}

/* The distance from the centre to the furthest point, at any angle. */
static inline double box_outer_radius(const Box *box) {
    return vec2_length(box->half) + box->radius;
}

static inline Bounds bounds_around(Bounds a, Bounds b) {
    return (Bounds){{real_min(a.min.x, b.min.x), real_min(a.min.y, b.min.y)},
                    {real_max(a.max.x, b.max.x), real_max(a.max.y, b.max.y)}};
}

/* A box of no thickness from `a` to `b`. */
Box box_segment(Vec2 a, Vec2 b);

/* One of the core's corners, 0 to 3, clockwise from the top left. */
Vec2 box_corner(const Box *box, int corner);

Bounds box_bounds(const Box *box);
Gap box_gap(const Box *box, Vec2 point);

typedef struct {
    Vec2 normal;  /* unit length: the shortest way to move box `a` out of box `b` */
    double depth; /* how far `a` would have to move */
    Vec2 point;   /* on `b`, roughly where the boxes meet */
} Overlap;

/* Returns true, and fills in `overlap`, if the boxes overlap or just touch. */
bool box_overlap(const Box *a, const Box *b, Overlap *overlap);

/* The first step of box_overlap: finds the axis on which the projections of the two cores overlap
   least, and by how much. A negative depth is a gap: that axis separates the cores. `point` is not
   set. */
Overlap box_overlap_cores(const Box *a, const Box *b);

/* Half the length of the core's projection on `axis`. */
double box_half_projection(const Box *box, Vec2 axis);

#endif
