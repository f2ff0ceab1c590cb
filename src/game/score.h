/* Runs a match through its phases: the countdown, the serve, goals, lets and the win. A let replays
   a point in which no player has had the ball for too long. */
#ifndef PONG_GAME_SCORE_H
#define PONG_GAME_SCORE_H

#include "game/step.h"

void score_init(Match *match);

/* Starts a rally with a ball at the serve speed, in the first free slot. `direction` has length 1.
 */
void score_serve(Match *match, Vec2 position, Vec2 direction);

/* The ball in `slot` scored `time` seconds into the step. Call it in order of time. */
void score_goal(const Step *step, int slot, int scorer, double time);

/* Called when a ball hits a brick, to give the ball a little longer to reach a player. */
void score_postpone_let(Match *match);

/* At the end of a step, counts down, serves, or ends the rally, as the phase requires. */
void score_update(Step *step);

/* The number that the countdown shows: 3, 2 or 1, or 0 when there is none. */
int score_countdown(const Match *match);

/* Would one more point win the match for `side`? */
bool score_is_match_point(const Match *match, int side);

#endif
