/* Instant replay: the end of a point, played again from a snapshot and the inputs that followed. */
#ifndef PONG_APP_MATCH_REPLAY_H
#define PONG_APP_MATCH_REPLAY_H

#include "view/court/scene.h"
#include "view/draw/budget.h"

enum { SNAPSHOT_TICKS = 120, SNAPSHOT_COUNT = 6, HISTORY_TICKS = SNAPSHOT_TICKS * SNAPSHOT_COUNT };

/* The last few seconds of a match. Both rings are indexed by tick. */
typedef struct {
    Match snapshots[SNAPSHOT_COUNT];
    Input inputs[HISTORY_TICKS][SIDES];
    int64_t ticks;     /* recorded so far */
    double serve_time; /* of the latest rally; these are the match's times */
    double goal_time;
    double goal_speed;
} History;

typedef struct {
    const History *history;
    Match match;
    Scene scene;
    double start;   /* the match's time at which it starts */
    double watched; /* seconds */
    double length;  /* seconds to watch in all */
} Replay;

/* Call it before each tick of the match, from the first. */
void history_record(History *history, const Match *match, const Input inputs[SIDES]);

/* Notes an event of the tick that `match` is playing. */
void history_note(History *history, const Match *match, const Event *event);

/* `history` must end with a goal, and last as long as the replay. Advance it before drawing. */
void replay_start(Replay *replay, const History *history, const Arena *arena, Sound *sound);

/* Shows `seconds` more, or less if the budget runs out. False once it is over. */
bool replay_advance(Replay *replay, double seconds, Budget *budget);

#endif
