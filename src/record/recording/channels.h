/* Stores a picture as a row of numbers, called channels. A name and an index identify each channel,
   so a reader can skip those that it does not know.

   Channels are compressed by dead reckoning. The writer and the reader both extrapolate each
   channel from its last rate and acceleration, and the file holds only corrections. So a ball in
   flight or a falling runner takes no bytes. Every term is a multiple of a power of two, so all
   machines get the same sums. */
#ifndef PONG_RECORD_RECORDING_CHANNELS_H
#define PONG_RECORD_RECORDING_CHANNELS_H

#include "game/picture.h"
#include "record/recording/pack.h"

/* A channel's extrapolated motion. The units are the channel's steps, and ticks. */
typedef struct {
    double value, rate, acceleration;
} Track;

/* A channel's true recent values, which only the writer has. */
typedef struct {
    double values[4]; /* the latest first */
    bool was_corrected;
} TrackHistory;

static inline void track_advance(Track *track) {
    track->rate += track->acceleration;
    track->value += track->rate;
}

/* Given the channel's true `value`, returns what a track that has just advanced should become. A
   track that is within one step of the truth stays unchanged. */
Track track_correct(const Track *track, TrackHistory *history, double value, bool is_continuous);

/* Rounds each term to the precision that a correction stores. */
Track track_rounded(Track track);

/* How many terms a correction must store, of value, rate and acceleration, in that order. 0 if the
   tracks are equal. */
int track_terms(const Track *from, const Track *to);

void track_pack(Packer *out, const Track *from, const Track *to);
void track_unpack(Unpacker *in, Track *track, int terms);

enum { CHANNEL_LIMIT = 1024 };

/* A picture, plus what is needed to rebuild the events of a ball that flies straight. */
typedef struct {
    Picture picture;
    int serials[BALL_LIMIT];
    double ball_speeds[BALL_LIMIT]; /* on the last leg before the picture */
} FrameSample;

typedef struct ChannelField ChannelField;

typedef struct {
    const ChannelField *field; /* NULL if this version does not know the channel */
    int index;
    int bits; /* its values are counted in steps of 1 / 2^bits */
} Channel;

/* The channels of one file, in the order of their numbers there. */
typedef struct {
    int count;
    Channel channels[CHANNEL_LIMIT];
} ChannelMap;

/* Lists the channels that a match needs, given its arena and its first picture. */
void channels_choose(ChannelMap *map, const Arena *arena, const Picture *first);

void channels_pack(Packer *out, const ChannelMap *map);
void channels_unpack(Unpacker *in, ChannelMap *map);

/* Is it a real number that changes smoothly, and not a count, a flag or an enum? */
bool channel_is_continuous(const Channel *channel);

/* Values are in steps. Both functions clamp to the range that is safe to draw. */
double channel_get(const Channel *channel, const FrameSample *sample);
void channel_set(const Channel *channel, FrameSample *sample, double steps);

#endif
