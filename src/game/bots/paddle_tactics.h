/* How a bot plays with a paddle. */
#ifndef PONG_GAME_BOTS_PADDLE_TACTICS_H
#define PONG_GAME_BOTS_PADDLE_TACTICS_H

#include "game/bots/tactics.h"

/* The line of a paddle's face. */
Reach paddle_reach(int side);

extern const Tactics PADDLE_TACTICS;

#endif
