/* The menu of a match that is stopped, and stepping through it a tick at a time. */
#ifndef PONG_APP_SCREENS_MATCH_PAUSE_H
#define PONG_APP_SCREENS_MATCH_PAUSE_H

#include "app/match/current.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    FrameBudget *budget;
    bool stepping; /* with the menu out of the way */
} PauseScreen;

extern const Screen PAUSE_SCREEN;

#endif
