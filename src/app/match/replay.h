/* Instant replay: the end of a recorded point, as slowly as it takes to follow the ball. */
#ifndef PONG_APP_MATCH_REPLAY_H
#define PONG_APP_MATCH_REPLAY_H

#include "app/match/viewer.h"

typedef struct {
    Viewer viewer;
    double watched; /* seconds */
    double length;  /* seconds to watch in all */
} Replay;

/* `point` is one of the recording's, which must stay open while the replay lasts. */
void replay_start(Replay *replay, const Recording *recording, const RecordedPoint *point,
                  Sound *sound);

/* Shows `seconds` more. False once it is over. */
bool replay_advance(Replay *replay, double seconds);

#endif
