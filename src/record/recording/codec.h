/* Reads one part's changes, tick by tick. No bytes can make it fail: what makes no sense is passed
   over, or brought within range. */
#ifndef PONG_RECORD_RECORDING_CODEC_H
#define PONG_RECORD_RECORDING_CODEC_H

#include "record/recording/channels.h"
#include "record/recording/tick_items.h"

/* Turns sights and events into the changes that a part holds. decoder.h turns them back. */

/* All zeros is fit for encoder_start. */
typedef struct {
    ChannelMap map;
    Packer changes; /* of the part so far */
    uint64_t wait;  /* ticks since the last item */

    /* What a reader of those changes would have. */
    Track tracks[CHANNEL_LIMIT];
    AimLine aims[SIDES];

    TrackHistory histories[CHANNEL_LIMIT];
} Encoder;

/* Starts from a sight in which nothing moves yet. */
void encoder_start(Encoder *encoder, const Arena *arena, const FrameSample *sample);

/* Empties `changes`, and puts the whole of the latest sight in it. */
void encoder_begin_part(Encoder *encoder);

/* A tick is begun, given its events and paths in any order, and ended with the sight after it. */
void encoder_begin_tick(Encoder *encoder);
void encoder_add_event(Encoder *encoder, const Event *event);
void encoder_add_path(Encoder *encoder, int slot, const TickPath *path, bool plain_end,
                      const Arena *arena);
void encoder_end_tick(Encoder *encoder, const FrameSample *sample);

enum { TICK_EVENT_LIMIT = PIECE_LIMIT + 64 }; /* every brick may break at once */

/* It borrows its map, arena and changes. */
typedef struct {
    const ChannelMap *map;
    const Arena *arena;
    Unpacker changes; /* those still to come, */
    uint64_t wait;    /* after so many ticks */
    Track tracks[CHANNEL_LIMIT];
    AimLine aims[SIDES];

    /* Of the latest tick. */
    TickPath paths[BALL_LIMIT];
    int event_count;
    Event events[TICK_EVENT_LIMIT];
} Decoder;

/* Reads the sight with which a part begins. */
void decoder_start(Decoder *decoder, const ChannelMap *map, const Arena *arena, Unpacker changes);

void decoder_read_tick(Decoder *decoder);

/* The sight after the latest tick, when `tick` of them have been played. */
void decoder_get_sample(const Decoder *decoder, int64_t tick, FrameSample *sample);

#endif
