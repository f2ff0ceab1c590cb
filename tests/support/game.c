#include "support/game.h"

#include "config/arena/file.h"
#include "config/flags.h"
#include "config/script_file.h"
#include "game/large_ball.h"
#include "support/test.h"

#include <string.h>

bool game_parse_flags(const char *flags, Options *options, Error *error) {
    static char text[1024]; /* the options may borrow from it */
    const char *arguments[sizeof text / 2];
    int count = 0;
    (void)snprintf(text, sizeof text, "%s", flags);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " "))
        arguments[count++] = word;
    return flags_parse(options, count, arguments, error);
}

bool game_parse_arena(const char *text, Arena *arena, Error *error) {
    Reader reader;
    const bool parsed = reader_open_bytes(&reader, "test.arena", text, strlen(text), error) &&
                        arena_parse(&reader, arena, error);
    reader_close(&reader);
    return parsed;
}

bool game_parse_script(const char *text, Script *script, Error *error) {
    Reader reader;
    const bool parsed = reader_open_bytes(&reader, "test.script", text, strlen(text), error) &&
                        script_parse(&reader, script, error);
    reader_close(&reader);
    return parsed;
}

bool game_init(Game *game, const char *flags, const char *arena, const char *script) {
    Invocation *invocation = &game->invocation;
    Error *error = &game->error;
    invocation_deinit(invocation);
    if (!game_parse_flags(flags, &invocation->options, error) ||
        !(arena ? game_parse_arena(arena, &invocation->arena, error)
                : arena_load(invocation->options.rules.arena, &invocation->arena, error)) ||
        (script && !game_parse_script(script, &invocation->script, error)))
        return false;
    const MatchSetup setup = invocation_setup(invocation);
    large_ball_apply(&invocation->arena, setup.rules.ball_growth);
    return game_restart(game, &setup) || error_set(error, "the ball is inside a solid");
}

bool game_restart(Game *game, const MatchSetup *setup) {
    const bool placed = session_init(&game->session, setup);
    judge_init(&game->judge, &game->session.match, setup->arena);
    session_add_observer(&game->session, judge_observer(&game->judge));
    return placed;
}

static Input read_held(void *context, const Match *match, int side) {
    (void)match;
    return ((const Input *)context)[side];
}

void game_hold(Game *game, int player, Input input) {
    game->held[player] = input;
    session_set_controller(&game->session, player, (Controller){read_held, game->held});
}

bool game_tick(Game *game) {
    session_step(&game->session);
    return game->judge.faults == 0;
}

Game *game_start(const char *flags, const char *arena, const char *script) {
    static Game game;
    if (!game_init(&game, flags, arena, script))
        fail_msg("%s: %s", flags, game.error.text);
    return &game;
}

void game_play(Game *game, double seconds) {
    for (int64_t ticks = ticks_in(seconds); ticks > 0; ticks--) {
        if (!game_tick(game))
            fail_msg("%s after %g s", game->judge.first_fault.what, game->session.match.time);
    }
}

void game_play_until(Game *game, EventType type, double seconds) {
    const int64_t seen = game->judge.events[type];
    for (int64_t ticks = ticks_in(seconds); ticks > 0 && game->judge.events[type] == seen; ticks--)
        game_play(game, TICK);
    if (game->judge.events[type] == seen)
        fail_msg("event %d did not come within %g s", (int)type, seconds);
}

Game *game_start_without_ball(const char *flags, const char *arena, const char *script) {
    Game *game = game_start(flags, arena, script);
    game->session.match.countdown = 1e9;
    return game;
}
