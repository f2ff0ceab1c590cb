/* The observer that turns a match into a recording: a header, then a part for each second, then a
   trailer. Its owner, a Tape or a RecordFile, decides where the bytes go.

   Zero it before the first recorder_start. It is large, and must not be moved while its session is
   played. It reads the session and the arena only during a tick, so it may outlive them. */
#ifndef PONG_RECORD_RECORDING_RECORDER_H
#define PONG_RECORD_RECORDING_RECORDER_H

#include "game/session.h"
#include "record/recording/channels.h"
#include "record/recording/codec.h"
#include "record/recording/recording.h"

/* Samples a match after each tick, more cheaply than taking a picture to draw. Starts zeroed. */
typedef struct {
    FrameSample sample; /* the recorder sets `ball_speeds` itself */
    /* An aim line costs a forecast to find and many bytes to store, so it is kept for a few ticks.
     */
    AimLine aims[BALL_LIMIT];
} FrameSampler;

/* Receives each part as a chunk, which is valid only during the call. */
typedef struct {
    void (*take)(void *context, const Packer *part);
    void *context;
} PartSink;

typedef struct {
    PartSink sink;
    const Arena *arena;
    const char *failure; /* why it has stopped, marked for translation; or NULL */
    Packer header;       /* all that comes before the first part */
    Standing standing;   /* after the last whole tick */
    int64_t first_tick;  /* of the recording */
    double serve_time;   /* of the last serve, in seconds of the match */
    FrameSampler sampler;
    Encoder encoder;

    bool in_part;         /* `encoder` holds a part that the sink has not had */
    int64_t part_tick;    /* the first tick of that part */
    Packer points, chunk; /* the points scored in that part; the part as packed for the sink */

    double tick_time;           /* when the current tick began */
    TickPath paths[BALL_LIMIT]; /* each ball's legs in the current tick */
} Recorder;

/* Records `session` from its next tick until it is won. */
void recorder_start(Recorder *recorder, Session *session, PartSink sink);

/* Gives the sink the current part now, without waiting for its second to end. Call between
   ticks. */
void recorder_flush(Recorder *recorder);

/* Appends the trailer, which follows the last part. */
void recorder_pack_trailer(const Recorder *recorder, Packer *out);

void recorder_free(Recorder *recorder);

#endif
