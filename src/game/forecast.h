/* Looking ahead: what the balls would do if nobody touched them, played out on a copy. */
#ifndef PONG_GAME_FORECAST_H
#define PONG_GAME_FORECAST_H

#include "game/match.h"

typedef struct {
    bool found;
    double time; /* the match's time when the ball gets there */
    Vec2 position;
    int ball;    /* index into the match's balls */
    int bounces; /* on the way */
} Arrival;

/* The next ball to come within a side's reach in the next few seconds: to the paddle's face, or
   in volley down to `height` above the ground of that side. */
Arrival forecast_arrival(const Match *match, const Arena *arena, int side, double height);

#endif
