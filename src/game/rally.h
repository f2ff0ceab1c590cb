/* The balls' part of a step: their flights, and what the rules make of each hit. */
#ifndef PONG_GAME_RALLY_H
#define PONG_GAME_RALLY_H

#include "game/step.h"

/* Flies every ball. A body that would leave one no room is held still for the step. */
void rally_fly(Step *step);

#endif
