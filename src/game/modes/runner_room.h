/* Where a runner can be, and which ways it can go, without getting into a solid. */
#ifndef PONG_GAME_MODES_RUNNER_ROOM_H
#define PONG_GAME_MODES_RUNNER_ROOM_H

#include "game/step.h"

/* A runner stays this far inside a solid that blocks it, so that their contact lasts. It is never
   more than twice as far in between steps. */
#define RUNNER_SKIN 0.01

/* Is a runner of this shape below the top wall and clear of the `solids`, at `time` in the step? */
bool runner_fits(const Box *box, const World *world, Groups solids, double time);

/* Would this body and the runner get into each other in a step of `dt` seconds? */
bool runner_collides(const Body *runner, const Body *solid, double dt);

/* Would the runner get into any of the `solids` in that step? */
bool runner_collides_any(const Body *runner, const World *world, Groups solids, double dt);

/* After a step: if a runner wants to move and has no room on any side, the movers near it give way.
 */
void runner_ask_for_room(const Step *step, int side);

/* Keeps the feet of a runner that has changed its size where they were. False if it does not
   fit. */
bool runner_fit_size(const Step *step, int side, Player *resized);

/* Makes a runner that does not fit at its start smaller, or failing that moves it along the ground
   to the nearest place where it does. */
void runner_find_room(Player *runner, const Arena *arena, const World *world, int side);

#endif
