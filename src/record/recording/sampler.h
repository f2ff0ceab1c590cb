/* Takes the sight of a match after each tick, more cheaply than a picture is taken for drawing. */
#ifndef PONG_RECORD_RECORDING_SAMPLER_H
#define PONG_RECORD_RECORDING_SAMPLER_H

#include "record/recording/channels.h"

/* An aim line costs a forecast to find and many bytes to store, so it is kept for a few ticks. */
typedef struct {
    AimLine line;
    int serial;      /* of the ball that it is of, */
    HoldStage stage; /* and how that was held */
} CachedAim;

/* All zeros has seen nothing. */
typedef struct {
    FrameSample sample; /* `ball_speeds` are the caller's to set */
    CachedAim aims[SIDES];
} FrameSampler;

void sampler_take(FrameSampler *sampler, const Match *match, const Arena *arena);

#endif
