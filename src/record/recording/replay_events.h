/* Makes the events of a tick, and its picture part of the way through, from what was stored. */
#ifndef PONG_RECORD_RECORDING_REPLAY_EVENTS_H
#define PONG_RECORD_RECORDING_REPLAY_EVENTS_H

#include "record/recording/decoder.h"

typedef struct {
    const Picture *before;
    const int *serials;     /* of its balls */
    const Decoder *decoder; /* which has just read the tick */
    const FrameSample *after;
} StoredTick;

/* Tells of its first `seconds`, up to TICK. */
void replay_events(const StoredTick *tick, double seconds, const Observer *observer);

/* Less than TICK into it. */
void replay_picture(const StoredTick *tick, double seconds, Picture *picture);

#endif
