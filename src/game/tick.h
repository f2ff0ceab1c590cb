/* Starts a match and moves it on. Only session.h plays a real one; others step copies. */
#ifndef PONG_GAME_TICK_H
#define PONG_GAME_TICK_H

#include "game/match.h"

/* Every rule set. */

/* Can this arena be played by these rules? If not, a match in it is played by the classic ones. */
bool match_allows_rules(const Arena *arena, RuleSetId rule_set);

void match_init(Match *match, const Arena *arena, const Rules *rules, uint64_t seed);

/* Starts the rally now with a ball of the caller's, beside any in play. False if it would be inside
 * a solid. */
bool match_place_ball(Match *match, const Arena *arena, Vec2 position, Vec2 direction);

/* Plays `dt` seconds: a TICK for a real match, any length for a copy. `observer` may be NULL. */
void match_step(Match *match, const Arena *arena, const Input inputs[SIDES], double dt,
                const Observer *observer);

/* The same for a copy that must cost less. The balls' work is taken off `*effort`, and they stall
   when it runs out. */
void match_step_within(Match *match, const Arena *arena, const Input inputs[SIDES], double dt,
                       const Observer *observer, Effort *effort);

#endif
