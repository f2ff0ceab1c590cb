/* How far each player is squashed or stretched: a spring that its movement pulls on. */
#ifndef PONG_VIEW_COURT_JELLY_H
#define PONG_VIEW_COURT_JELLY_H

#include "game/court.h"
#include "game/event.h"

/* At rest when zero. */
typedef struct {
    double stretch; /* the share by which it is taller than it really is; negative when squashed */
    double rate;    /* of that, per second */
    double fall;    /* the player's downward speed in the last tick */
} Squash;

/* For the events of whole ticks. */
void effects_update_squash(Squash squashes[SIDES], const Event *event);

#endif
