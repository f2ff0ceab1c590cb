/* The instant replay screen: the end of a recorded point, slow enough to follow the ball. It is
   opened by ACTION_REPLAY_POINT, whose recording must stay open while it plays. Its struct is here
   for the tests. */
#ifndef PONG_APP_RECORDINGS_REPLAY_SCREEN_H
#define PONG_APP_RECORDINGS_REPLAY_SCREEN_H

#include "app/common/screen.h"
#include "app/recordings/viewer.h"

typedef struct {
    Context *context;
    Viewer viewer;
    double watched; /* seconds so far */
    double length;  /* seconds in all */
} ReplayScreen;

#endif
