/* What players do alike in every mode. */
#ifndef PONG_GAME_PLAYER_H
#define PONG_GAME_PLAYER_H

#include "game/step.h"

#define PLAYER_GROW_RATE 400.0 /* units of size per second */

/* Sets the velocity of the player's body for this step, and returns where that leads. */
Vec2 player_plan_move(Step *step, int side);

/* Moves the player to the planned `target`, unless its body was held still. */
void player_finish_move(Step *step, int side, Vec2 target);

/* As a step ends, grows or shrinks a player towards `scale` times its usual size, unless a ball or
   a solid is too near. */
void player_resize(const Step *step, int side, double scale);

/* The input that moves a player to `target` along the mode's axis, and stops there. */
Input player_steer(const Match *match, const Mode *mode, int side, double target);

#endif
