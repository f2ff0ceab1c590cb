/* A pong player, who slides up and down. */
#ifndef PONG_GAME_MODES_PADDLE_H
#define PONG_GAME_MODES_PADDLE_H

#include "game/step.h"

Player paddle_at_start(const Arena *arena, int side, double size);
Box paddle_box(const Player *paddle);

/* Where `input` takes the paddle in this step. */
Vec2 paddle_plan_move(Step *step, int side, Input input);

/* Keeps a paddle that has grown within the walls. */
bool paddle_fit_size(const Step *step, int side, Player *resized);

/* Where a paddle sends a ball, as a unit vector. `offset` is where the ball met it and `motion`
   how it was moving: both run from -1 (the top end; full speed up) to 1. */
Vec2 paddle_return(int side, double offset, double motion);

#endif
