/* A runner is a player in volley. This module has its shape, how it strikes a ball, and how it
   walks, jumps and falls without entering a solid. volley.c puts these functions in its Mode. */
#ifndef PONG_GAME_MODES_RUNNER_H
#define PONG_GAME_MODES_RUNNER_H

#include "game/step.h"

#define RUNNER_JUMP_HEIGHT 250.0
#define RUNNER_SPREAD 152.0    /* in doubles, from the usual start to each runner's */
#define RUNNER_SPEED_SHARE 0.8 /* of the paddle speed */

/* A runner standing at its starting place. Call runner_find_room next, to clear slopes and
   solids. */
Player runner_at_start(const Arena *arena, int side, double size);
Box runner_box(const Player *runner);

/* The small box under a runner that senses the ground. */
Box runner_feet(const Player *runner);

/* The upward speed at which a jump starts. */
double runner_jump_speed(const Arena *arena);

/* After the move, brings the feet along and applies gravity. */
void runner_finish_move(Step *step, int player);

/* Sets the runner's footing. Call it after the step's contacts have been updated. */
void runner_find_footing(const Step *step, int player);

/* How strongly a return is turned up and towards the net: 0 for a ball of the usual size. */
double runner_lift(const Arena *arena);

/* The velocity of a ball struck `from_center` of a runner that moves at `motion`. */
Vec2 runner_return(const Arena *arena, int side, double base_speed, Vec2 from_center, Vec2 motion);

/* After a step, makes the movers near a runner give way, if the runner is trying to move and has no
   room on any side. */
void runner_ask_for_room(const Step *step, int player);

/* Moves a resized runner so that its feet stay where they were. Returns false if it does not
   fit. */
bool runner_fit_size(const Step *step, int player, Player *resized);

/* Makes a runner that does not fit at its start smaller, or failing that moves it along the ground
   to the nearest place where it does. */
void runner_find_room(Player *runner, const Arena *arena, const World *world, int side);

/* In doubles, walks a runner from there towards its own start, as far as it fits. Partners pass
   through each other, so they may stay in the same place. */
void runner_spread(Player *runner, const Arena *arena, const World *world, int player);

/* Where `input` takes the runner in this step, along a straight path that is clear. A mover that
   cannot shove the runner aside is slowed or stopped. */
Vec2 runner_plan_move(Step *step, int player, Input input);

/* Runners plan their moves on the assumption that the movers move, and the reverse. After a body
   has been slowed or stopped, this stops any other that would now run into it. */
void runner_prevent_overlaps(Step *step);

#endif
