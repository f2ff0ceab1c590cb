/* Smash: time a swing, catch the ball, aim, and it leaves twice as fast. */
#ifndef PONG_GAME_RULES_SWING_H
#define PONG_GAME_RULES_SWING_H

#include "game/step.h"

#define SWING_WAIT 0.4 /* seconds after one that met no ball */
#define AIM_SECONDS 0.35
#define AIM_LIMIT (40 * DEGREE) /* either way from the level */
#define AIM_RATE (130 * DEGREE) /* a second */

/* The parts of a RuleSet. */
Input swing_take_input(const Step *step, int side, Input input);
void swing_hit(PlayerHit *hit);
void swing_end_step(const Step *step);

/* The first ball that a side is holding, or NULL. */
const MatchBall *swing_held_ball(const Match *match, int side);

/* Where a held ball is aimed, as a unit vector. */
Vec2 swing_heading(const MatchBall *ball);

/* The speed at which the rally's next smash of this ball would leave. */
double swing_next_speed(const Match *match, const MatchBall *ball);

/* The seconds until a held ball leaves, if its aim stays as it is. */
double swing_time_held(const Match *match, const MatchBall *ball);

/* The input that turns a held ball's aim to `angle`, or towards a pointer at `target`, and stops.
 */
Input swing_turn_to(const MatchBall *ball, double angle);
Input swing_point_at(const MatchBall *ball, Vec2 target);

#endif
