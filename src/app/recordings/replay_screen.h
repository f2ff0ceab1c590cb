/* The end of a point again, slowly. */
#ifndef PONG_APP_RECORDINGS_REPLAY_SCREEN_H
#define PONG_APP_RECORDINGS_REPLAY_SCREEN_H

#include "app/common/screen.h"
#include "app/match/current.h"
#include "app/recordings/viewer.h"

/* Instant replay: the end of a recorded point, as slowly as it takes to follow the ball. */

typedef struct {
    Viewer viewer;
    double watched; /* seconds */
    double length;  /* seconds to watch in all */
} Replay;

typedef struct {
    Context *context;
    Replay replay;
} ReplayScreen;

#endif
