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

bool box_overlap(const Box *a, const Box *b, Overlap *overlap);

/* Its first step: the axis on which the cores' shadows overlap least, and by how much. A depth
   below 0 is a gap, and that axis separates them. There is no point. */
Overlap box_overlap_cores(const Box *a, const Box *b);

/* Half the length of the core's shadow on `axis`. */
double box_half_projection(const Box *box, Vec2 axis);

#endif
