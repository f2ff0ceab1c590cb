#include "play.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS = 40, BOUNCES = 1000 };

void fuzz_require(bool holds, const char *message) {
    if (!holds) {
        (void)fprintf(stderr, "%s\n", message);
        abort();
    }
}

void fuzz_check_refusal(const Error *error) {
    fuzz_require(strncmp(error->text, "fuzz:", 5) == 0 && strspn(error->text + 5, "123456789") > 0,
                 error->text);
}

void fuzz_play(Game *game) {
    const Setup setup = launch_setup(&game->launch);
    Match *match = &game->session.match;
    session_init(&game->session, &setup);
    judge_init(&game->judge, match, setup.arena);
    match->countdown = match->pickup_wait = 0; /* so that things happen at once */
    while (match->ticks < TICKS && match->tally.bounces < BOUNCES)
        fuzz_require(game_tick(game), game->judge.fault);
}
