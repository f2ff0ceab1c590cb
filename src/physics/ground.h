/* Ground as a line map: points from left to right, joined by straight pieces. */
#ifndef PONG_PHYSICS_GROUND_H
#define PONG_PHYSICS_GROUND_H

#include "physics/box.h"

#include <stdbool.h>

enum { GROUND_POINT_LIMIT = 257 };

typedef struct {
    int count; /* 0 for no ground, or at least 2 */
    Vec2 points[GROUND_POINT_LIMIT];
} Ground;

/* The y of the line at `x`. The end pieces carry on for ever. */
double ground_height(const Ground *ground, double x);

/* The y of the centre of a `body` that stands at `x`. It is upright, and its core has no height.
   On a gentle slope its lowest point is on the line; against one steeper than 1 in 4, it rests. */
double ground_standing_y(const Ground *ground, const Box *body, double x);

/* Would such a body, going straight to `target`, cut deeper than `depth` through a crest? */
bool ground_cuts_crest(const Ground *ground, const Box *body, Vec2 target, double depth);

#endif
