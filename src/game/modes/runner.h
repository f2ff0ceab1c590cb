/* A volley player: its shape and strength, and what it stands on. */
#ifndef PONG_GAME_MODES_RUNNER_H
#define PONG_GAME_MODES_RUNNER_H

#include "game/step.h"

#define RUNNER_JUMP_HEIGHT 250.0
#define RUNNER_SPEED_SHARE 0.8 /* of the paddle speed */

/* The paddle sizes between which a runner's size follows them. */
#define RUNNER_SMALLEST 96.0
#define RUNNER_LARGEST 256.0

/* A runner falling to within this of the ground lands, so feet that touch are on the line. */
#define RUNNER_LANDING_GAP 2.0

/* With its feet on the line. runner_find_room then fits it in among slopes and solids. */
Player runner_at_start(const Arena *arena, int side, double size);
Box runner_box(const Player *runner);

/* The small box under a runner that senses the ground. */
Box runner_feet(const Player *runner);

/* The upward speed at which a jump starts. */
double runner_jump_speed(const Arena *arena);

/* The y of the runner's centre when it stands on the ground at `x`. */
double runner_standing_y(const Player *runner, const Arena *arena, double x);

/* The nearest place to `position` that is on the runner's own side and above the ground. */
Vec2 runner_clamp(const Player *runner, const Arena *arena, int side, Vec2 position);

/* After the move: the feet follow, and gravity acts. */
void runner_finish_move(Step *step, int side);

/* Once the step's contacts are known, works out from all of them what the runner stands on. */
void runner_find_footing(const Step *step, int side);

/* The velocity of the slider that the runner stands on, or none. */
Vec2 runner_platform_velocity(Step *step, int side);

/* How strongly a return is turned up and towards the net: 0 for a ball of the usual size. */
double runner_lift(const Arena *arena);

/* The velocity of a ball struck `from_center` of a runner that moves at `motion`. */
Vec2 runner_return(const Arena *arena, int side, double pace, Vec2 from_center, Vec2 motion);

/* The groups that block a runner: none, in a bot's forecast. */
static inline Groups runner_solids(const Step *step) {
    return step->match->pairs.against[GROUP_PLAYER] & group_bit(GROUP_SOLID);
}

#endif
