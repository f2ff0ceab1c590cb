/* Looking ahead: what the balls would do if nobody touched them, played out on a copy. */
#ifndef PONG_GAME_BOTS_FORECAST_H
#define PONG_GAME_BOTS_FORECAST_H

#include "game/match.h"

typedef struct {
    bool found;
    double time; /* the match's time when the ball gets there */
    Vec2 position;
    int ball;    /* index into the match's balls */
    int bounces; /* on the way */
} Arrival;

/* Where a ball comes within a side's reach. */
typedef struct {
    int side;
    enum { REACH_LINE, REACH_HEIGHT } kind;
    double at; /* the x of an upright line, or a height above that side's ground */
} Reach;

/* The next ball to do so in the next few seconds. */
Arrival forecast_arrival(const Match *match, const Arena *arena, Reach reach);

#endif
