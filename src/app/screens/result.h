/* Who won, and what to do next. */
#ifndef PONG_APP_SCREENS_RESULT_H
#define PONG_APP_SCREENS_RESULT_H

#include "app/match/current.h"
#include "app/screens/arena_picker.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    Budget *budget;
    ArenaPicker *picker;
    double age; /* seconds for which it has been seen */
} ResultScreen;

extern const Screen RESULT_SCREEN;

#endif
