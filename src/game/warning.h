/* Gives every shot its warning. A ball that would arrive too soon for anybody to reach it waits for
   the difference, at rest, and then flies at its real speed. Players read its path from the aim
   line (picture.h). The warning shrinks as a rally goes on, so that rallies end.

   The state is each ball's BallHold. A rule set may hold a ball too, in stages of its own.

   In volley a ball cannot wait on a runner's head, so the court is padded instead. */
#ifndef PONG_GAME_WARNING_H
#define PONG_GAME_WARNING_H

#include "game/step.h"

/* Nothing waits in a match that is served at this speed or less. */
#define WARNING_ABOVE_SPEED 1500.0

#define SHORTEST_WAIT 0.1 /* seconds, so that its line is seen */

/* Can a ball wait in a match by these rules? If not, match_init sets its `warning` to 0. */
bool warning_applies(const Rules *rules, const Arena *arena);

/* Is this a match of volley that is too fast to play? If so, match_init sets its `is_padded`. */
bool warning_needs_padding(const Rules *rules, const Arena *arena);

/* Slows a ball that is leaving a wall or a piece too fast in a padded match, and returns whether it
   did. The ball drops from there as from the top of a lob, and its fall is the players' warning. */
bool warning_pad(const Match *match, Vec2 *velocity);

/* The seconds of warning for a shot that follows so many others in its rally. */
double warning_seconds(const Match *match, int64_t shots);

/* Stops a ball that is new, if it would arrive within its warning. It then waits `extra` seconds
   more. */
void warning_hold_new(const Match *match, const Arena *arena, MatchBall *ball, double extra);

/* Makes a ball wait if need be, when the bounce that ends `leg` begins a shot. The caller stops the
   ball. Three bounces begin one:
   - A player's return, which follows `shots` others in its rally.
   - A piece turns the ball back towards its hitter, who is out of place. It gets a serve's warning,
     so that a long rally is lost to the opponent and not to the arena.
   - The ball comes back out from behind a paddle's line, where its aim line ended. */
void warning_after_bounce(const Match *match, const Arena *arena, MatchBall *ball, const Leg *leg,
                          int64_t shots);

/* Emits an event about a held ball, from the side that it is leaving. */
void warning_emit(const Step *step, EventType type, int slot, int64_t count);

/* Sends a held ball off, as its hold says. */
void warning_launch(Match *match, MatchBall *ball);

/* At the end of a step, counts down every hold, and ends those that are over. */
void warning_update(const Step *step);

#endif
