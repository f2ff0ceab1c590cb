/* The end of a point again, slowly. */
#ifndef PONG_APP_SCREENS_MATCH_REPLAY_H
#define PONG_APP_SCREENS_MATCH_REPLAY_H

#include "app/match/current.h"
#include "app/match/replay.h"
#include "app/screens/screen.h"

typedef struct {
    Context *context;
    Replay replay;
} ReplayScreen;

#endif
