/* The Smash rule set. A well-timed swing catches the ball, the player aims it, and it leaves at
   twice the speed, after its warning (warning.h). The state is in the Match (Swing and BallHold);
   the functions here read it for bots and pointers. */
#ifndef PONG_GAME_SMASH_H
#define PONG_GAME_SMASH_H

#include "game/step.h"

#define AIM_SECONDS 0.35
#define AIM_LIMIT (40 * DEGREE) /* above or below the horizontal */
#define AIM_RATE (130 * DEGREE) /* per second */

extern const RuleSet SMASH_RULES;

/* The first ball that a player has caught, or NULL. */
const MatchBall *smash_held_ball(const Match *match, int player);

/* The input that turns a held ball's aim to `angle`, or towards a pointer at `target`, without
   overshooting. */
Input smash_turn_to(const MatchBall *ball, double angle);
Input smash_point_at(const MatchBall *ball, Vec2 target);

#endif
