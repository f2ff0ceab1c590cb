#include "play.h"

#include <stdlib.h>
#include <string.h>

/* Long enough for a pickup to cross half the court, be caught, and take its effect. */
enum { TICKS = 4 * TICK_RATE, BOUNCES = 5000 };

/* A script's pauses are cut to this, so that its cues are reached however late they are. */
enum { LONGEST_PAUSE = TICK_RATE / 4 };

static void close_up(Script *script) {
    int64_t cut = 0;
    int64_t last = 0;
    for (ScriptCue *cue = script->cues; cue && cue < script->cues + script->count; cue++) {
        if (cue->tick - cut > last + LONGEST_PAUSE)
            cut = cue->tick - last - LONGEST_PAUSE;
        last = cue->tick -= cut;
    }
}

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
    const MatchSetup setup = invocation_setup(&game->invocation);
    const Script *script = setup.script;
    Match *match = &game->session.match;
    close_up(&game->invocation.script);
    game_restart(game, &setup);
    match->countdown = match->pickup_wait = 0; /* so that things happen at once */
    const int64_t last_cue = script->count > 0 ? script->cues[script->count - 1].tick : 0;
    while ((match->ticks < TICKS || match->ticks <= last_cue) && match->stats.bounces < BOUNCES) {
        game_tick(game);
        fuzz_require(game->judge.faults == 0, game->judge.first_fault.what);
    }
}
