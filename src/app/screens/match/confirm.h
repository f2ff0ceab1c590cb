/* The question that comes before a match with a score is dropped. */
#ifndef PONG_APP_SCREENS_MATCH_CONFIRM_H
#define PONG_APP_SCREENS_MATCH_CONFIRM_H

#include "app/match/current.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation; /* its subject is the Parting */
    CurrentMatch *current;
    bool *quit;
} ConfirmScreen;

extern const Screen CONFIRM_SCREEN;

#endif
