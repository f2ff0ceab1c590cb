#include "recording/taken.h"

#include "config/script_file.h"
#include "support/test.h"

Game *taken_play(Tape *tape, const char *flags, const char *arena, double seconds) {
    Game *game = game_start(flags, arena, NULL);
    const MatchSetup setup = game->session.setup;
    const Match *match = &game->session.match;
    session_init(&game->session, &setup);
    tape_start(tape, &game->session, NULL);
    while (match->ticks < ticks_in(seconds) && match->phase != PHASE_OVER)
        session_step(&game->session);
    session_init(&game->session, &setup);
    return game;
}

static void note(void *context, const Event *event) {
    Tellings *tellings = context;
    for (int side = 0; side < SIDES && event->type == EVENT_WORLD; side++)
        tellings->player_velocities[side] = event->world->bodies[side].velocity;
    if (event->type == EVENT_INPUT || event->type == EVENT_WORLD || event->type == EVENT_CONTACT ||
        event->type == EVENT_STALL)
        return;
    assert_true(tellings->count < TOLD_LIMIT);
    Told *told = &tellings->all[tellings->count++];
    *told = (Told){.event = *event, .hit.id = ID_NONE};
    if (event->leg)
        told->leg = *event->leg;
    if (event->leg && event->leg->hit)
        told->hit = *event->leg->hit;
}

Observer taken_listen(Tellings *tellings) {
    tellings->count = 0;
    return (Observer){note, tellings};
}
