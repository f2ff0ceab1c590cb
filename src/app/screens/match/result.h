/* Who won, and what to do next. */
#ifndef PONG_APP_SCREENS_MATCH_RESULT_H
#define PONG_APP_SCREENS_MATCH_RESULT_H

#include "app/input/gate.h"
#include "app/match/current.h"
#include "app/match/library.h"
#include "app/screens/recordings/watch.h"
#include "app/screens/title/arena_picker.h"

typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    FrameBudget *budget;
    ArenaPicker *picker;
    Library *library;
    WatchScreen *watch;
    const Gate *gate;
    Notice *notice;
    int exit_place;        /* among its buttons, of the one that leaves */
    double age;            /* seconds for which it has been seen */
    Rect chart;            /* as it was last listed */
    int chosen;            /* among its points, from 1 */
    char saved[PATH_SIZE]; /* the match's file, or empty */
    double saving;         /* seconds until Download takes the place of Save match */
} ResultScreen;

extern const Screen RESULT_SCREEN;

#endif
