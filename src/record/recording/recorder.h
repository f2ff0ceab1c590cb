/* The observer that makes a recording: an opening, then a part for each second as it ends, then an
   ending. Where they go is up to its owner, which is a Tape or a RecordFile.

   All zeros is fit for recorder_start. It is large, and must stay where it is while its session is
   played. It looks at the session and its arena only during a tick, so it may outlive them. */
#ifndef PONG_RECORD_RECORDING_RECORDER_H
#define PONG_RECORD_RECORDING_RECORDER_H

#include "game/session.h"
#include "record/recording/channels.h"
#include "record/recording/codec.h"
#include "record/recording/recording.h"

/* Takes the sight of a match after each tick, more cheaply than a picture is taken for drawing. */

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

/* Takes the chunk of one part, which is good only until it returns. */
typedef struct {
    void (*take)(void *context, const Packer *part);
    void *context;
} PartSink;

typedef struct {
    PartSink sink;
    const Arena *arena;
    const char *failure; /* why it has stopped, or NULL */
    Packer header;       /* all that comes before the first part */
    Standing standing;   /* after the last whole tick */
    int64_t first_tick;  /* of the recording */
    double serve_time;
    FrameSampler sampler;
    Encoder encoder;

    bool in_part; /* `encoder` holds one that has not been given to the sink */
    int64_t part_tick;
    Packer points, chunk;

    double tick_time; /* when the current tick began */
    TickPath paths[BALL_LIMIT];
} Recorder;

/* Observes `session` from its coming tick until it is won. `names` may be NULL, and so may either
 * of them. */
void recorder_start(Recorder *recorder, Session *session, const char *const names[SIDES],
                    PartSink sink);

/* Between ticks: gives the sink all that it has not had, without waiting for the second to end. */
void recorder_flush(Recorder *recorder);

/* Adds what follows the last part. */
void recorder_pack_trailer(const Recorder *recorder, Packer *out);

void recorder_free(Recorder *recorder);

#endif
