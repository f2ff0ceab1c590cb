/* A player's shape and movement, as a paddle or as a runner. */
#ifndef PONG_GAME_PLAYER_H
#define PONG_GAME_PLAYER_H

#include "game/step.h"

Player player_at_start(const Arena *arena, int side, double size);
Box player_box(const Player *player, Mode mode);

/* Sets the velocity of the player's body for this step, and returns where that leads. */
Vec2 player_plan(Step *step, int side);

/* Moves the player to the planned `target`, unless its body was held to spare a ball. */
void player_arrive(Step *step, int side, Vec2 target);

/* Grows or shrinks a player towards `size` as a step ends, unless a ball or a solid is too near. */
void player_grow(const Step *step, int side, double size);

/* The input that moves a player towards `target` (y for a paddle, x for a runner) and stops. */
Input player_steer(const Match *match, Mode mode, int side, double target);

/* Where a paddle sends a ball, as a unit vector. `offset` is where the ball met it and `motion`
   how it was moving: both run from -1 (the top end; full speed up) to 1. */
Vec2 paddle_return(int side, double offset, double motion);

#endif
