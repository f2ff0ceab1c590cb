/* How intense a rally of Smash has become. Drawing, sound and rumble all use this scale. */
#ifndef PONG_VIEW_SMASH_INTENSITY_H
#define PONG_VIEW_SMASH_INTENSITY_H

#include "game/event.h"

/* 0 before the first smash, and rising towards 1. The early smashes add the most. */
static inline double smash_intensity(int64_t smashes) {
    const double half_way = 6;
    return (double)smashes / ((double)smashes + half_way);
}

/* The number of the smash that an event should look and sound like. Shots that only waited build up
   with the rally, but no further than a smash that is about as fast. */
static inline int64_t smash_level(const Event *event) {
    const double usual_top_speed = 2000;
    if (event->type != EVENT_LAUNCH)
        return event->count;
    return (int64_t)real_clamp(log2(event->speed / usual_top_speed), 0,
                               real_min(2 + (double)event->count, 8));
}

#endif
