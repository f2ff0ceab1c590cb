/* The last few seconds of a match, as snapshots and inputs from which to play them again. */
#ifndef PONG_APP_MATCH_HISTORY_H
#define PONG_APP_MATCH_HISTORY_H

#include "game/session.h"

enum { SNAPSHOT_TICKS = 120, SNAPSHOT_COUNT = 6, HISTORY_TICKS = SNAPSHOT_TICKS * SNAPSHOT_COUNT };

/* It has no pointers, so assigning it keeps a point. Both rings are indexed by tick. */
typedef struct {
    Match snapshots[SNAPSHOT_COUNT];
    Input inputs[HISTORY_TICKS][SIDES];
    int64_t ticks;     /* recorded so far */
    double serve_time; /* of the latest rally; these are the match's times */
    double goal_time;
    double goal_speed;
} History;

/* Starts afresh, and returns the observer for a match from its first tick on. */
Observer history_start(History *history);

/* The latest snapshot that is no later than `tick`, which must be among those that are kept. */
const Match *history_snapshot(const History *history, int64_t tick);

/* Presses what the players pressed, and after the last recorded tick nothing. */
Controller history_controller(History *history);

#endif
