/* An observer that collects the result screen's figures: each point, and each side's returns. The
   observer borrows its Scorecard. */
#ifndef PONG_GAME_SCORECARD_H
#define PONG_GAME_SCORECARD_H

#include "game/event.h"

enum { SCORECARD_POINTS = 48 };

typedef struct {
    int winner; /* a side */
    int64_t rally;
} ScoredPoint;

/* All zeros is a match that has not begun. */
typedef struct {
    int count;
    ScoredPoint points[SCORECARD_POINTS]; /* only the latest, in a longer match */
    int64_t returns[SIDES], smashes[SIDES], pickups[SIDES];
    double fastest_return[SIDES]; /* the speed of the ball as it arrived */
} Scorecard;

Observer scorecard_observer(Scorecard *card);

#endif
