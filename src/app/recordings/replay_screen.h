/* The end of a point again, slowly. */
#ifndef PONG_APP_RECORDINGS_REPLAY_SCREEN_H
#define PONG_APP_RECORDINGS_REPLAY_SCREEN_H

#include "app/match/current.h"
#include "app/match/replay.h"
#include "app/common/screen.h"

typedef struct {
    Context *context;
    Replay replay;
} ReplayScreen;

#endif
