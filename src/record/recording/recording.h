/* Opens a recording, and gives its details, its arena and its points. playhead.h plays it, and
   docs/recordings.md has the format.

   A recording stores pictures and not inputs, so playing it simulates nothing. A Recording is
   large, and owns its memory until recording_close. */
#ifndef PONG_RECORD_RECORDING_RECORDING_H
#define PONG_RECORD_RECORDING_RECORDING_H

#include "base/error.h"
#include "game/bots/bot.h"
#include "game/match.h"
#include "game/person.h"
#include "record/recording/channels.h"
#include "record/recording/pack.h"

#define RECORDING_TICK_LIMIT ((int64_t)1 << 40) /* over a hundred years */

/* The score and statistics after `ticks` ticks. */
typedef struct {
    int64_t ticks;
    int score[SIDES];
    int winner; /* a side, or NOBODY */
    int64_t paddle_hits, bounces, stalls, lets, longest_rally, smashes;
    double top_speed;
} Standing;

/* The strings come straight from the file: escape them for a terminal or for JSON. */
typedef struct {
    int64_t date; /* when the match began, in seconds since 1970, from 0 to the year 9999 */
    uint64_t seed;
    char arena_name[ARENA_TEXT_SIZE];
    RuleSetId rule_set;
    int player_count;
    PlayerKind who[PLAYER_LIMIT];
    Person people[PLAYER_LIMIT];
    double large_ball; /* the ball's radius, if an assist made it larger; or else 0 */
    Standing standing; /* at the end */
} RecordingInfo;

/* A goal that counted. Times are match times, in which tick N begins at N * TICK. */
typedef struct {
    double time;
    double serve_time; /* of its rally; it may lie before the recording's first tick */
    double speed;      /* of the ball */
    int scorer;        /* a side */
    int64_t rally;     /* returns since the serve */
    int score[SIDES];  /* including this point */
} RecordedPoint;

/* The standing of `match`, with `ticks` in place of its own count. */
Standing standing_of(const Match *match, int64_t ticks);

/* For the recorder. The matching readers are in recording.c, and clamp every value. */
void recording_info_pack(Packer *out, const RecordingInfo *info); /* all but its standing */
void standing_pack(Packer *out, const Standing *standing);
void point_pack(Packer *out, const RecordedPoint *point, int64_t first_tick); /* its part's tick */

#define RECORDING_EXTENSION ".pongrec"

/* A run of ticks that can be played without any other. */
typedef struct {
    int64_t first_tick, end_tick;
    Unpacker changes;
} RecordingPart;

typedef struct Recording {
    RecordingInfo info;
    Arena arena;
    int64_t first_tick;    /* above 0 if the start of the match is missing */
    RecordedPoint *points; /* in order of time */
    int point_count;
    bool is_whole; /* false if it is truncated or damaged, and plays only that far */
    Error warning; /* if not `is_whole`: a message that says so */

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

/* Safe on a recording that is all zeros or already closed. */
void recording_close(Recording *recording);

/* Reads only a file's details, for a list; of an intact file, it reads just the two ends. It never
   blocks, as it refuses a pipe, a device or a folder. */
bool recording_peek(const char *path, RecordingInfo *info, Error *error);

/* Does this plain file begin as a recording of any version does? */
bool recording_has_signature(const char *path);

/* Adds up to 1 GiB of a file to `file`. If it `is_kept`, any file is read, and only whole. False
 * sets errno. */
bool recording_read_file(const char *path, bool is_kept, Packer *file);

#endif
