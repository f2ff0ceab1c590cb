/* The first menu, with two bots playing behind it. */
#ifndef PONG_APP_SCREENS_TITLE_H
#define PONG_APP_SCREENS_TITLE_H

#include "app/match/current.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    Budget *budget;
    UserOptions *options;
    Canvas *canvas; /* for which names the font can draw */
    bool *quit;     /* set to leave the game; NULL where there is nothing to quit to */
    Playback demo;
} TitleScreen;

extern const Screen TITLE_SCREEN;

/* Starts the bots afresh, in the arena now chosen. */
void title_restart_demo(TitleScreen *screen);

#endif
