/* An observer that notes how a match went: each point, and what each side returned. */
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
    ScoredPoint points[SCORECARD_POINTS]; /* the latest, if there were more */
    int64_t returns[SIDES];
    double fastest_return[SIDES]; /* the ball's speed as it came */
} Scorecard;

Observer scorecard_observer(Scorecard *card);

#endif
