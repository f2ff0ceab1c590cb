/* Turns sights and events into the changes that a part holds. decoder.h turns them back. */
#ifndef PONG_RECORD_RECORDING_ENCODER_H
#define PONG_RECORD_RECORDING_ENCODER_H

#include "record/recording/channels.h"
#include "record/recording/path.h"
#include "record/recording/track.h"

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

#endif
