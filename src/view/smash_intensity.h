/* How big a smash is, for all that shows it, sounds it or shakes with it. */
#ifndef PONG_VIEW_SMASH_INTENSITY_H
#define PONG_VIEW_SMASH_INTENSITY_H

#include <stdint.h>

/* From 0 with no smash in the rally towards 1. Each adds something, and the early ones most. */
static inline double smash_intensity(int64_t smashes) {
    const double half_way = 6;
    return (double)smashes / ((double)smashes + half_way);
}

#endif
