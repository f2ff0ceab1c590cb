/* Do two boxes overlap right now? Touching counts. */
#ifndef PONG_PHYSICS_OVERLAP_H
#define PONG_PHYSICS_OVERLAP_H

#include "physics/box.h"

#include <stdbool.h>

typedef struct {
    Vec2 normal;  /* unit length: the quickest way for the first box to get out of the second */
    double depth; /* how far it would have to go */
    Vec2 point;   /* on the second box, roughly where they meet */
} Overlap;

bool overlap_boxes(const Box *a, const Box *b, Overlap *overlap);

#endif
