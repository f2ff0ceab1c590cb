/* Encodes frame samples and events as the bytes of a part, and decodes them.

   A part is a run of ticks, usually one second, that can be decoded without any other. It is a list
   of items of three kinds. A correction changes a channel's track (channels.h). A wait skips ticks.
   A note holds a ball's path, an aim line or an event (tick_items.h), with its kind and length, so
   that a reader can skip a kind that it does not know.

   Decoding cannot fail: invalid items are skipped, and values are clamped. */
#ifndef PONG_RECORD_RECORDING_CODEC_H
#define PONG_RECORD_RECORDING_CODEC_H

#include "record/recording/channels.h"
#include "record/recording/tick_items.h"

/* Zero it before the first encoder_start. */
typedef struct {
    ChannelMap map;
    Packer changes; /* of the part so far */
    uint64_t wait;  /* ticks since the last item */

    /* The state that a decoder has after reading `changes`. */
    Track tracks[CHANNEL_LIMIT];
    AimLine aims[BALL_LIMIT];

    TrackHistory histories[CHANNEL_LIMIT];
} Encoder;

/* Starts from `sample`, with every channel at rest. */
void encoder_start(Encoder *encoder, const Arena *arena, const FrameSample *sample);

/* Empties `changes`, and writes the whole of the latest sample to it. */
void encoder_begin_part(Encoder *encoder);

/* For each tick: begin it, add its events and paths in any order, and end it with the sample taken
   after it. */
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
    Unpacker changes; /* the items not yet read */
    uint64_t wait;    /* ticks until the next item */
    Track tracks[CHANNEL_LIMIT];
    AimLine aims[BALL_LIMIT];
    AimLine player_aims[SIDES]; /* version 1.0.0 stored a line for each player, not each ball */

    /* Of the latest tick. */
    TickPath paths[BALL_LIMIT];
    int event_count;
    Event events[TICK_EVENT_LIMIT];
} Decoder;

/* Reads the sample with which a part begins. */
void decoder_start(Decoder *decoder, const ChannelMap *map, const Arena *arena, Unpacker changes);

void decoder_read_tick(Decoder *decoder);

/* The sample after the latest tick. `tick` is the number of ticks played by then. */
void decoder_get_sample(const Decoder *decoder, int64_t tick, FrameSample *sample);

#endif
