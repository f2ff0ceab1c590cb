/* How a bot plays as a runner. */
#ifndef PONG_GAME_BOTS_RUNNER_TACTICS_H
#define PONG_GAME_BOTS_RUNNER_TACTICS_H

#include "game/bots/tactics.h"

extern const Tactics RUNNER_TACTICS;

#endif
