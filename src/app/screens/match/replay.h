/* The end of a point again, slowly. */
#ifndef PONG_APP_SCREENS_MATCH_REPLAY_H
#define PONG_APP_SCREENS_MATCH_REPLAY_H

#include "app/match/current.h"
#include "app/match/replay.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation
        *navigation; /* its subject is a point of `watched`, from 1; or 0 for the match's last */
    const Recording *watched;
    CurrentMatch *current;
    Sound *sound;
    Replay replay;
} ReplayScreen;

extern const Screen REPLAY_SCREEN;

#endif
