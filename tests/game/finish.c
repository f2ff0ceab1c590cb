#include "finish.h"

#include <stddef.h>

const Match *finish_match(const MatchSetup *setup) {
    static Session session;
    session_init(&session, setup);
    while (session.match.phase != PHASE_OVER && session.match.time < 600)
        session_step(&session);
    return &session.match;
}
