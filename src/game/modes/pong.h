/* The parts of the pong mode that Smash's bots and the tests also use. mode.h declares the mode. */
#ifndef PONG_GAME_MODES_PONG_H
#define PONG_GAME_MODES_PONG_H

#include "game/bots/tactics.h"

/* The direction in which a paddle returns a ball, as a unit vector. `offset` is where the ball hit,
   from -1 at the top end to 1 at the bottom. `motion` is the paddle's velocity, from -1 at full
   speed up to 1 at full speed down. */
Vec2 paddle_return(int side, double offset, double motion);

/* The line of a paddle's face. */
Reach paddle_reach(const Match *match, const Arena *arena, int player);

/* teamwork_next_ball and teamwork_waiting_place, for a paddle. */
Arrival paddle_next_ball(BotState *state, const Match *match, const Arena *arena);
double paddle_waiting_place(const BotState *state, const Match *match, const Arena *arena);

/* Adjusts a bot's error of position for its style. With STYLE_WALL or STYLE_BANK_SHOTS, an error
   too small to cause a miss is mostly removed. The bot then misses as often as any other, but its
   returns show its style. */
double paddle_style_error(const BotState *state, const Match *match, double error);

#endif
