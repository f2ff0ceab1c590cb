/* How a bot plays with a paddle. */
#ifndef PONG_GAME_BOTS_PADDLE_TACTICS_H
#define PONG_GAME_BOTS_PADDLE_TACTICS_H

#include "game/bots/tactics.h"

/* The line of a paddle's face. */
Reach paddle_reach_line(const Arena *arena, int side);

/* What a bot's style leaves of an error in placing its paddle. A wall or a banker misses as often
   as any other, but what it does return is its own kind of shot, so that the style shows. */
double paddle_style_error(const BotState *state, const Match *match, double error);

extern const Tactics PADDLE_TACTICS;

#endif
