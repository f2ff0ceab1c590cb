/* How a bot plays with a paddle. */
#ifndef PONG_GAME_MODES_PONG_H
#define PONG_GAME_MODES_PONG_H

#include "game/bots/tactics.h"

/* A pong player, who slides up and down. */

/* Where a paddle sends a ball, as a unit vector. `offset` is where the ball met it and `motion`
   how it was moving: both run from -1 (the top end; full speed up) to 1. */
Vec2 paddle_return(int side, double offset, double motion);

/* The line of a paddle's face. */
Reach paddle_reach_line(const Arena *arena, int side);

/* What a bot's style leaves of an error in placing its paddle. A wall or a banker misses as often
   as any other, but what it does return is its own kind of shot, so that the style shows. */
double paddle_style_error(const BotState *state, const Match *match, double error);

#endif
