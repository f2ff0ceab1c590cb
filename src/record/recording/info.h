/* What a recording says of its match, apart from the pictures. */
#ifndef PONG_RECORD_RECORDING_INFO_H
#define PONG_RECORD_RECORDING_INFO_H

#include "game/bots/bot.h"
#include "record/recording/pack.h"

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

/* False if the match had more players, or another length of tick, than this version can show. */
bool recording_info_unpack(Unpacker *in, RecordingInfo *info);
Standing standing_unpack(Unpacker *in);
RecordedPoint point_unpack(Unpacker *in, int64_t first_tick, int64_t end_tick);

#endif
