#include "game/session.h"

bool session_init(Session *session, const Setup *setup) {
    *session = (Session){.setup = *setup};
    match_init(&session->match, setup->arena, &setup->rules, setup->seed);
    for (int side = 0; side < SIDES; side++)
        bot_init(&session->bots[side], setup->who[side], side, &session->match, setup->arena,
                 setup->seed);
    return !setup->has_ball || match_place_ball(&session->match, setup->arena, setup->ball_position,
                                                setup->ball_direction);
}

bool session_is_person(const Session *session, int side) {
    const Script *script = session->setup.script;
    return session->setup.who[side] == WHO_HUMAN && !(script && script->names[side]);
}

void session_inputs(Session *session, Input inputs[SIDES]) {
    const Script *script = session->setup.script;
    while (script && session->next_cue < script->count &&
           script->cues[session->next_cue].tick <= session->match.ticks) {
        const Cue *cue = &script->cues[session->next_cue++];
        session->scripted[cue->side] = cue->input;
    }
    for (int side = 0; side < SIDES; side++) {
        if (session->setup.who[side] != WHO_HUMAN)
            inputs[side] = bot_input(&session->bots[side], &session->match, session->setup.arena);
        else if (!session_is_person(session, side))
            inputs[side] = session->scripted[side];
    }
}
