/* The pickups that a player has in force. */
#ifndef PONG_GAME_PICKUPS_IN_FORCE_H
#define PONG_GAME_PICKUPS_IN_FORCE_H

#include "game/step.h"

/* As a step ends, runs their clocks and lets each act. Returns the scale of the player's size. */
double pickups_update_effects(const Step *step, int side);

#endif
