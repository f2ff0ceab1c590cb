/* Reads one part's changes, tick by tick. No bytes can make it fail: what makes no sense is passed
   over, or brought within range. */
#ifndef PONG_RECORD_RECORDING_DECODER_H
#define PONG_RECORD_RECORDING_DECODER_H

#include "record/recording/channels.h"
#include "record/recording/path.h"
#include "record/recording/track.h"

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
