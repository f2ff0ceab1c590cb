/* Ground as a line map: points from left to right, joined by straight pieces. */
#ifndef PONG_PHYSICS_GROUND_H
#define PONG_PHYSICS_GROUND_H

#include "physics/vec2.h"

enum { GROUND_POINT_LIMIT = 257 };

typedef struct {
    int count; /* 0 for no ground, or at least 2 */
    Vec2 points[GROUND_POINT_LIMIT];
} Ground;

/* The y of the line at `x`. The end pieces carry on for ever. */
double ground_height(const Ground *ground, double x);

/* How far the line's corners between `a` and `b` stand above the straight way from one to the
   other, at the most; 0 if none does. */
double ground_crest(const Ground *ground, Vec2 a, Vec2 b);

#endif
