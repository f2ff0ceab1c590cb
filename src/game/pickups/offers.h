/* When pickups come, and what catching one does. */
#ifndef PONG_GAME_PICKUPS_OFFERS_H
#define PONG_GAME_PICKUPS_OFFERS_H

#include "game/step.h"

void pickups_init(Match *match);

/* The rule for a player's contact with the pickup that is meant for the side `owner`. */
void pickups_collect(const Step *step, int side, int owner, Vec2 point);

/* As a step ends, sends out the next pair if it is due. */
void pickups_spawn(const Step *step);

#endif
