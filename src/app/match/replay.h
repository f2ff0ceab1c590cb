/* Instant replay: the end of a point, played again from a snapshot and the inputs that followed. */
#ifndef PONG_APP_MATCH_REPLAY_H
#define PONG_APP_MATCH_REPLAY_H

#include "app/match/history.h"
#include "app/match/playback.h"

typedef struct {
    Playback playback;
    bool reached_start; /* the ticks before it are played unseen and unheard */
    double start;       /* the match's time at which it starts */
    double watched;     /* seconds */
    double length;      /* seconds to watch in all */
} Replay;

/* `history` must end with a goal, and stay as it is while the replay lasts. Advance it before
 * drawing. */
void replay_start(Replay *replay, History *history, const Arena *arena, Sound *sound);

/* Shows `seconds` more, or less if the budget runs out. False once it is over. */
bool replay_advance(Replay *replay, double seconds, Budget *budget);

#endif
