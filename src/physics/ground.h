/* Uneven ground, as a list of points from left to right that are joined by straight pieces, and the
   tests that keep a walking body on top of it. */
#ifndef PONG_PHYSICS_GROUND_H
#define PONG_PHYSICS_GROUND_H

#include "physics/box.h"

#include <stdbool.h>

enum { GROUND_POINT_LIMIT = 257 };

typedef struct {
    int count; /* 0 for no ground, or at least 2 */
    Vec2 points[GROUND_POINT_LIMIT];
} Ground;

/* The y of the ground at `x`. The first and last pieces extend without limit. */
double ground_height(const Ground *ground, double x);

/* The y of the centre of `body` when it stands at `x`. The body must be upright, with a core of no
   height. On a gentle slope its lowest point lies on the ground. On a slope steeper than 1 in 4,
   its outline rests against the slope. */
double ground_standing_y(const Ground *ground, const Box *body, double x);

/* Would `body`, moving straight to `target`, cut through a crest by more than `depth`? */
bool ground_cuts_crest(const Ground *ground, const Box *body, Vec2 target, double depth);

#endif
