/* How a bot plays Smash. */
#ifndef PONG_GAME_BOTS_SMASH_TACTICS_H
#define PONG_GAME_BOTS_SMASH_TACTICS_H

#include "game/bots/tactics.h"

extern const Tactics SMASH_TACTICS;

#endif
