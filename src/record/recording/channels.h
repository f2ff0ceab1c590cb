/* A picture as a row of numbers, its channels, each of which is known by a name and an index. */
#ifndef PONG_RECORD_RECORDING_CHANNELS_H
#define PONG_RECORD_RECORDING_CHANNELS_H

#include "game/picture.h"
#include "record/recording/pack.h"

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
