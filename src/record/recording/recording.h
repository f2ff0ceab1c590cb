/* A recording that is open for playing: what it is of, its arena and its points. playhead.h plays
   it, and docs/recordings.md has the format.

   It holds what was seen and not what was pressed, so playing it never steps a match. It is large,
   and owns its memory until recording_close. */
#ifndef PONG_RECORD_RECORDING_RECORDING_H
#define PONG_RECORD_RECORDING_RECORDING_H

#include "base/error.h"
#include "game/bots/bot.h"
#include "record/recording/channels.h"
#include "record/recording/pack.h"

/* What a recording says of its match, apart from the pictures. */

enum { PLAYER_NAME_SIZE = 64 };

#define RECORDING_TICK_LIMIT ((int64_t)1 << 40) /* over a hundred years */

typedef struct {
    PlayerKind who;
    char name[PLAYER_NAME_SIZE]; /* such as a Tour opponent's, or empty */
} RecordedPlayer;

/* How the match stood after so many ticks. */
typedef struct {
    int64_t ticks;
    int score[SIDES];
    int winner; /* a side, or NOBODY */
    int64_t paddle_hits, bounces, stalls, lets, longest_rally, smashes;
    double top_speed;
} Standing;

/* Its texts are whatever the file holds: escape them for a terminal or for JSON. */
typedef struct {
    int64_t date; /* when the match began, in seconds since 1970, from 0 to the year 9999 */
    uint64_t seed;
    char arena_name[ARENA_TEXT_SIZE];
    RuleSetId rule_set;
    RecordedPlayer players[SIDES];
    Standing standing; /* at the end */
} RecordingInfo;

/* A goal that counted. Times are the match's, in which tick N begins at N * TICK. */
typedef struct {
    double time;
    double serve_time; /* of its rally; it may lie before the recording's first tick */
    double speed;      /* of the ball */
    int scorer;        /* a side */
    int64_t rally;     /* returns since the serve */
    int score[SIDES];  /* with this point */
} RecordedPoint;

/* Each `take` reads what its `put` wrote, and leaves every value within its range. */
void recording_info_pack(Packer *out, const RecordingInfo *info); /* all but its standing */
void standing_pack(Packer *out, const Standing *standing);
void point_pack(Packer *out, const RecordedPoint *point, int64_t first_tick); /* of its part */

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
