#include "finish.h"

#include <stddef.h>

const Match *finish_match(const Setup *setup) {
    static Session session;
    session_init(&session, setup);
    while (session.match.phase != PHASE_OVER && session.match.time < 600) {
        Input inputs[SIDES] = {{0}};
        session_inputs(&session, inputs);
        match_step(&session.match, setup->arena, inputs, TICK, NULL);
    }
    return &session.match;
}
