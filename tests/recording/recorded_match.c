#include "recording/recorded_match.h"

#include "config/script_file.h"
#include "support/test.h"

Game *record_match(Tape *tape, const char *flags, const char *arena, double seconds) {
    Game *game = game_start(flags, arena, NULL);
    const MatchSetup setup = game->session.setup;
    const Match *match = &game->session.match;
    session_init(&game->session, &setup);
    tape_start(tape, &game->session);
    while (match->ticks < ticks_in(seconds) && match->phase != PHASE_OVER)
        session_step(&game->session);
    session_init(&game->session, &setup);
    return game;
}

static void note(void *context, const Event *event) {
    EventLog *log = context;
    for (int side = 0; side < SIDES && event->type == EVENT_WORLD; side++)
        log->player_velocities[side] = event->world->bodies[side].velocity;
    if (event->type == EVENT_INPUT || event->type == EVENT_WORLD || event->type == EVENT_CONTACT ||
        event->type == EVENT_STALL)
        return;
    assert_true(log->count < EVENT_LOG_LIMIT);
    LoggedEvent *logged = &log->all[log->count++];
    *logged = (LoggedEvent){.event = *event, .hit.id = ID_NONE};
    if (event->leg)
        logged->leg = *event->leg;
    if (event->leg && event->leg->hit)
        logged->hit = *event->leg->hit;
}

Observer event_log_start(EventLog *log) {
    log->count = 0;
    return (Observer){note, log};
}
