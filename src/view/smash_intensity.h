/* How intense a rally of Smash has become. Drawing, sound and rumble all use this scale. */
#ifndef PONG_VIEW_SMASH_INTENSITY_H
#define PONG_VIEW_SMASH_INTENSITY_H

#include <stdint.h>

/* 0 before the first smash, and rising towards 1. The early smashes add the most. */
static inline double smash_intensity(int64_t smashes) {
    const double half_way = 6;
    return (double)smashes / ((double)smashes + half_way);
}

#endif
