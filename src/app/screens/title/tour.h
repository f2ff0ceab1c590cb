/* The Tour's stages and the records. The opponent that has the focus shows how it plays. */
#ifndef PONG_APP_SCREENS_TITLE_TOUR_H
#define PONG_APP_SCREENS_TITLE_TOUR_H

#include "app/match/current.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    FrameBudget *budget;
    int shown; /* the stage that is described, and played in `demo` */
    Playback demo;
} TourScreen;

extern const Screen TOUR_SCREEN;

#endif
