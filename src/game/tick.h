/* Starts a match, and plays one step of it by calling each part of the game in order. Only
   session.c steps the real match. Other callers step copies, to look ahead. */
#ifndef PONG_GAME_TICK_H
#define PONG_GAME_TICK_H

#include "game/match.h"

/* Can this arena be played with this rule set? If not, match_init uses the classic rules. */
bool match_allows_rules(const Arena *arena, RuleSetId rule_set);

/* Starts a match at its first countdown. The same arguments always give the same match. */
void match_init(Match *match, const Arena *arena, const Rules *rules, uint64_t seed);

/* Puts a ball into play at once, beside any others, and starts the rally. A direction of 0,0 leaves
 * it at rest. Returns false if the ball would be inside a solid. No ball waits in such a match. */
bool match_place_ball(Match *match, const Arena *arena, Vec2 position, Vec2 direction);

/* Plays `dt` seconds: a TICK for a real match, any length for a copy. There is an input for each
 * player in the match. `observer` may be NULL. */
void match_step(Match *match, const Arena *arena, const Input *inputs, double dt,
                const Observer *observer);

/* match_step with a limit on its work. The flights subtract their work from `*effort`, and the
   balls stall when it runs out. The observer is sent only the `wanted` events. */
void match_step_within(Match *match, const Arena *arena, const Input *inputs, double dt,
                       const Observer *observer, EventSet wanted, Effort *effort);

#endif
