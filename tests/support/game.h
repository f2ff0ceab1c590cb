/* A match set up as a user would: from flags, and the texts of an arena and a script. */
#ifndef PONG_TESTS_GAME_H
#define PONG_TESTS_GAME_H

#include "config/invocation.h"
#include "game/match.h"
#include "game/tick.h"
#include "verify/judge.h"

typedef struct {
    Invocation invocation;
    Session session;
    Judge judge;
    Input held[PLAYER_LIMIT];
    Error error;
} Game;

/* Reads flags that single spaces separate. */
bool game_parse_flags(const char *flags, Options *options, Error *error);

/* Messages call these texts "test.arena" and "test.script". */
bool game_parse_arena(const char *text, Arena *arena, Error *error);
bool game_parse_script(const char *text, Script *script, Error *error);

/* `game` is zeroed, or was used before. Without `arena` the flags name it; `script` may be NULL.
   Players are humans and the seed is 0, unless the flags say otherwise. */
bool game_init(Game *game, const char *flags, const char *arena, const char *script);

/* Starts a new match under a new judge. False if its ball is inside a solid. */
bool game_restart(Game *game, const MatchSetup *setup);

/* From now on a player holds this input, in place of its bot or script. */
void game_hold(Game *game, int player, Input input);

/* Plays one tick under the judge. False on a fault. */
bool game_tick(Game *game);

/* For cmocka tests. Each start replaces the one game, and an error or fault fails the test. */
Game *game_start(const char *flags, const char *arena, const char *script);
void game_play(Game *game, double seconds);

/* game_start, but the ball is never served. */
Game *game_start_without_ball(const char *flags, const char *arena, const char *script);

/* Plays until the judge has seen one more event of this type, which must come within `seconds`. */
void game_play_until(Game *game, EventType type, double seconds);

#endif
