/* A picture as a row of numbers, its channels, each of which is known by a name and an index. */
#ifndef PONG_RECORD_RECORDING_CHANNELS_H
#define PONG_RECORD_RECORDING_CHANNELS_H

#include "game/picture.h"
#include "record/recording/pack.h"

/* Dead reckoning. Reader and writer both carry each channel on at its last rate, and the file says
   only where that has gone wrong. A ball in flight or a falling runner so costs nothing.

   Every number here is a multiple of a power of two, so all machines add them up alike. */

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

enum { CHANNEL_LIMIT = 1024 };

/* A picture, and what the events of a ball in plain flight need besides. */
typedef struct {
    Picture picture;
    int serials[BALL_LIMIT];
    double ball_speeds[BALL_LIMIT]; /* on the last leg before it */
} FrameSample;

typedef struct ChannelField ChannelField;

typedef struct {
    const ChannelField *field; /* NULL if this version has no place for it */
    int index;
    int bits; /* its values are counted in steps of 1 / 2^bits */
} Channel;

/* In the order by which one file numbers them. */
typedef struct {
    int count;
    Channel channels[CHANNEL_LIMIT];
} ChannelMap;

/* Those that a match in this arena needs. */
void channels_choose(ChannelMap *map, const Arena *arena);

void channels_pack(Packer *out, const ChannelMap *map);
void channels_unpack(Unpacker *in, ChannelMap *map);

/* Does it move smoothly, as against counting or choosing? */
bool channel_is_continuous(const Channel *channel);

/* Both are in steps, and keep to the range that is safe to draw. */
double channel_get(const Channel *channel, const FrameSample *sample);
void channel_set(const Channel *channel, FrameSample *sample, double steps);

#endif
