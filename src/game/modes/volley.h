/* How a bot plays as a runner. */
#ifndef PONG_GAME_MODES_VOLLEY_H
#define PONG_GAME_MODES_VOLLEY_H

#include "game/bots/tactics.h"

extern const Tactics RUNNER_TACTICS;

#endif
