/* A recording that is open for playing: what it is of, its arena and its points. playhead.h plays
   it, and docs/recordings.md has the format.

   It holds what was seen and not what was pressed, so playing it never steps a match. It is large,
   and owns its memory until recording_close. */
#ifndef PONG_RECORD_RECORDING_RECORDING_H
#define PONG_RECORD_RECORDING_RECORDING_H

#include "base/error.h"
#include "record/recording/info.h"
#include "record/recording/channels.h"

#define RECORDING_EXTENSION ".pongrec"

/* A run of ticks that can be played without any other. */
typedef struct {
    int64_t first_tick, end_tick;
    Unpacker changes;
} RecordingPart;

typedef struct Recording {
    RecordingInfo info;
    Arena arena;
    int64_t first_tick; /* above 0 if its beginning was dropped. It ends at `info.standing.ticks` */
    RecordedPoint *points; /* in order of time */
    int point_count;
    bool is_whole; /* false if it was cut short or damaged, and plays only up to there */
    Error warning; /* which this then says, with the file's name */

    unsigned char *bytes;
    RecordingPart *parts; /* none, if it was cut before its first picture */
    int part_count;
    ChannelMap channels;
} Recording;

/* False, with nothing to close, if it is not a recording, is of a later version, or is damaged
   before the end of its first part. `name` is for messages. The bytes are copied. */
bool recording_open(Recording *recording, const char *path, Error *error);
bool recording_open_bytes(Recording *recording, const char *name, const void *bytes, size_t size,
                          Error *error);

/* Adds a file's bytes to `file`, unchecked, and stops at about `limit`. Of a file that is no
   recording it reads only the start. False sets errno. */
bool recording_read_bytes(const char *path, size_t limit, Packer *file);

/* It may be given one that is closed already, or all zeros. */
void recording_close(Recording *recording);

/* What a list shows of a file. Of a whole one it reads only the two ends. It never waits: a pipe,
   device or folder is refused. */
bool recording_peek(const char *path, RecordingInfo *info, Error *error);

/* Does this plain file begin as a recording of any version does? */
bool recording_has_signature(const char *path);

#endif
