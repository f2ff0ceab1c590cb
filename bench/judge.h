/* Checks a ball's path against the scene. It shares no geometry with any engine. */
#ifndef PONG_BENCH_JUDGE_H
#define PONG_BENCH_JUDGE_H

#include "engine.h"

#include <stdbool.h>

/* The findings on one launch. Start both speeds at the launch speed, and the rest at zero. */
typedef struct {
    double speed;      /* what the ball ought to be doing */
    double last_speed; /* on the last leg, by the engine's account */
    double distance;   /* the sum of the legs' lengths */
    double flown;      /* the sum of each leg's length over that speed, in seconds */
    double depth;      /* the furthest that the ball has been into a solid */
    bool escaped;      /* it is outside the walls */
    int steps;
    int holds; /* steps in which a paddle or the bar stood still */
} Verdict;

/* The room between a solid and a ball at `position`; negative if they overlap. */
double judge_gap(const Capsule *solid, Vec2 position);

/* Judges one step, in which the scene went from `before` to `after` and the ball along `path`. */
void judge_step(Verdict *verdict, const Scene *before, const Scene *after, const Path *path);

#endif
