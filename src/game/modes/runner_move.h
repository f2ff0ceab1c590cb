/* How a runner walks, jumps and falls among solids. */
#ifndef PONG_GAME_MODES_RUNNER_MOVE_H
#define PONG_GAME_MODES_RUNNER_MOVE_H

#include "game/step.h"

/* Where `input` takes the runner in this step, by a straight way that is clear. A moving solid that
   cannot shove it aside is slowed, or held still. */
Vec2 runner_plan_move(Step *step, int side, Input input);

/* A runner's way was planned with the spinners turning, and theirs with it moving. Once one has
   been slowed or held, this holds whichever would now run into it. */
void runner_prevent_overlaps(Step *step);

#endif
