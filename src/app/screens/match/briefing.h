/* The rules in force and each person's controls, before a first serve. The match's clock waits. */
#ifndef PONG_APP_SCREENS_MATCH_BRIEFING_H
#define PONG_APP_SCREENS_MATCH_BRIEFING_H

#include "app/match/current.h"
#include "app/screens/screen.h"

#define BRIEFING_SECONDS 4.0

typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    Controls *controls;
    bool ready[SIDES];
} BriefingScreen;

extern const Screen BRIEFING_SCREEN;

#endif
