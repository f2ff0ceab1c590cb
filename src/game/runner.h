/* A volley player, who walks and jumps on the ground. */
#ifndef PONG_GAME_RUNNER_H
#define PONG_GAME_RUNNER_H

#include "game/step.h"

#define RUNNER_JUMP_HEIGHT 250.0

Box runner_box(const Player *runner);

/* The small box under a runner that senses the ground. */
Box runner_feet(const Player *runner);

/* Walking speed, in units per second. */
double runner_speed(const Match *match);

/* The upward speed at which a jump starts. */
double runner_jump_speed(const Arena *arena);

/* The y of the runner's centre when it stands on the ground at `x`. */
double runner_standing_y(const Player *runner, const Arena *arena, double x);

/* The nearest place to `position` that is on the runner's own side and above the ground. */
Vec2 runner_confine(const Player *runner, const Arena *arena, int side, Vec2 position);

/* Where `input` takes the runner in this step. */
Vec2 runner_plan(Step *step, int side, Input input);

/* After the move: the feet follow, and gravity acts. */
void runner_arrive(Step *step, int side);

/* Reacts to a runner's contact with the ground or a solid. */
void runner_react(const Step *step, const Contact *contact);

/* The velocity of a ball struck `from_center` of a runner that moves at `motion`. */
Vec2 runner_return(const Arena *arena, double pace, Vec2 from_center, Vec2 motion);

#endif
