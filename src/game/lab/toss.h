/* How the workshop's ball sets off. */
#ifndef PONG_GAME_LAB_TOSS_H
#define PONG_GAME_LAB_TOSS_H

#include "physics/vec2.h"

typedef struct {
    Vec2 position;
    Vec2 heading; /* unit length */
    double speed; /* units per second, 1 to BALL_SPEED_LIMIT */
} LabLaunch;

#endif
