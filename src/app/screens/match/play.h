/* The match as it is played. */
#ifndef PONG_APP_SCREENS_MATCH_PLAY_H
#define PONG_APP_SCREENS_MATCH_PLAY_H

#include "app/match/current.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    FrameBudget *budget;
    Controls *controls;
    Sound *sound;
} PlayScreen;

extern const Screen PLAY_SCREEN;

#endif
