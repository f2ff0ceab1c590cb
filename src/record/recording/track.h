/* Dead reckoning. Reader and writer both carry each channel on at its last rate, and the file says
   only where that has gone wrong. A ball in flight or a falling runner so costs nothing.

   Every number here is a multiple of a power of two, so all machines add them up alike. */
#ifndef PONG_RECORD_RECORDING_TRACK_H
#define PONG_RECORD_RECORDING_TRACK_H

#include "record/recording/pack.h"

/* In a channel's steps, and ticks. */
typedef struct {
    double value, rate, acceleration;
} Track;

/* What a channel really did, as the writer knows it. */
typedef struct {
    double values[4]; /* the latest first */
    bool was_corrected;
} TrackHistory;

static inline void track_advance(Track *track) {
    track->rate += track->acceleration;
    track->value += track->rate;
}

/* What a track that has just advanced should become, now that its channel has this `value`. It
   stays as it is while it is within a step. */
Track track_correct(const Track *track, TrackHistory *history, double value, bool is_continuous);

/* The same motion, from the nearest step: all that a correction can say. */
Track track_rounded(Track track);

/* How many of value, rate and gain, in that order, a correction must give. 0 if none is needed. */
int track_terms(const Track *from, const Track *to);

void track_pack(Packer *out, const Track *from, const Track *to);
void track_unpack(Unpacker *in, Track *track, int terms);

#endif
