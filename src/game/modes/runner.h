/* A volley player: its shape and strength, and what it stands on. */
#ifndef PONG_GAME_MODES_RUNNER_H
#define PONG_GAME_MODES_RUNNER_H

#include "game/step.h"

#define RUNNER_JUMP_HEIGHT 250.0
#define RUNNER_SPEED_SHARE 0.8 /* of the paddle speed */

/* With its feet on the line. runner_find_room then fits it in among slopes and solids. */
Player runner_at_start(const Arena *arena, int side, double size);
Box runner_box(const Player *runner);

/* The small box under a runner that senses the ground. */
Box runner_feet(const Player *runner);

/* The upward speed at which a jump starts. */
double runner_jump_speed(const Arena *arena);

/* After the move: the feet follow, and gravity acts. */
void runner_finish_move(Step *step, int side);

/* Once the step's contacts are known, works out from all of them what the runner stands on. */
void runner_find_footing(const Step *step, int side);

/* How strongly a return is turned up and towards the net: 0 for a ball of the usual size. */
double runner_lift(const Arena *arena);

/* The velocity of a ball struck `from_center` of a runner that moves at `motion`. */
Vec2 runner_return(const Arena *arena, int side, double base_speed, Vec2 from_center, Vec2 motion);

/* Where a runner can be, and which ways it can go, without getting into a solid. */

/* After a step: if a runner wants to move and has no room on any side, the movers near it give way.
 */
void runner_ask_for_room(const Step *step, int side);

/* Keeps the feet of a runner that has changed its size where they were. False if it does not
   fit. */
bool runner_fit_size(const Step *step, int side, Player *resized);

/* Makes a runner that does not fit at its start smaller, or failing that moves it along the ground
   to the nearest place where it does. */
void runner_find_room(Player *runner, const Arena *arena, const World *world, int side);

/* How a runner walks, jumps and falls among solids. */

/* Where `input` takes the runner in this step, by a straight way that is clear. A moving solid that
   cannot shove it aside is slowed, or held still. */
Vec2 runner_plan_move(Step *step, int side, Input input);

/* A runner's way was planned with the spinners turning, and theirs with it moving. Once one has
   been slowed or held, this holds whichever would now run into it. */
void runner_prevent_overlaps(Step *step);

#endif
