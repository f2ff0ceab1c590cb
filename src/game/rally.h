/* Flies the balls through a step, and applies the rules to each hit. */
#ifndef PONG_GAME_RALLY_H
#define PONG_GAME_RALLY_H

#include "game/step.h"

/* Flies every ball. A body that would crush a ball is stopped for the step. */
void rally_fly(Step *step);

#endif
