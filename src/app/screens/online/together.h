/* Keeps the screens and an online peer in step. The screens of a match need not know of it: to open
   the pause screen is to pause both ends, and to go back to the title is to hang up. */
#ifndef PONG_APP_SCREENS_ONLINE_TOGETHER_H
#define PONG_APP_SCREENS_ONLINE_TOGETHER_H

#include "app/match/current.h"
#include "app/online/news.h"
#include "app/online/online.h"
#include "app/screens/navigation.h"

/* It borrows all that it points to. */
typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    Online *online;
    FrameBudget *budget;
    Notice *notice;
    News news;
} Together;

/* Call it in every frame, even while the window `is_hidden`. It may navigate. True if the picture
   may have changed. */
bool together_update(Together *together, double seconds, bool is_hidden);

#endif
