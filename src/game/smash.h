/* The Smash rule set. A well-timed swing catches the ball, the player aims it, and it leaves at
   twice the speed. The state is in the Match (Swing and BallHold); the functions here read it for
   bots, pointers and pictures. */
#ifndef PONG_GAME_SMASH_H
#define PONG_GAME_SMASH_H

#include "game/step.h"

#define SWING_WAIT 0.4 /* seconds before the next swing, after a miss */
#define AIM_SECONDS 0.35
#define AIM_LIMIT (40 * DEGREE) /* above or below the horizontal */
#define AIM_RATE (130 * DEGREE) /* per second */

extern const RuleSet SMASH_RULES;

/* The first ball that a side is holding, or NULL. */
const MatchBall *smash_held_ball(const Match *match, int side);

/* Where a held ball is aimed, as a unit vector. */
Vec2 smash_heading(const MatchBall *ball);

/* The speed at which the rally's next smash of this ball would leave. */
double smash_next_speed(const Match *match, const MatchBall *ball);

/* The seconds until a held ball leaves, if its aim stays as it is. */
double smash_time_held(const Match *match, const MatchBall *ball);

/* The input that turns a held ball's aim to `angle`, or towards a pointer at `target`, without
   overshooting. */
Input smash_turn_to(const MatchBall *ball, double angle);
Input smash_point_at(const MatchBall *ball, Vec2 target);

#endif
