/* Checks that moving solids never trap a runner. It does so by trial: it copies the match, and
   holds each of a few combinations of keys. */
#ifndef PONG_RECORD_ESCAPE_H
#define PONG_RECORD_ESCAPE_H

#include "game/session.h"
#include "verify/judge.h"

/* The longest that a moving solid may trap a runner. */
#define ESCAPE_SECONDS 2.0

/* A runner's attempt to move. It starts zeroed. */
typedef struct {
    Vec2 place;     /* where it has stayed */
    double seconds; /* for which it has pressed keys there */
    bool by_mover;  /* a moving solid has touched it meanwhile */
} EscapeAttempt;

/* Call with each event of a match. If a runner that touches a moving solid cannot move, and no
   other keys would free it, `judge` counts a fault. */
void escape_watch(EscapeAttempt attempts[PLAYER_LIMIT], const Event *event, Judge *judge);

typedef struct {
    int tries;
    double slowest; /* the longest escape in seconds, or HUGE_VAL if one failed */
} EscapeSurvey;

/* Plays a session for `seconds` with no ball and both runners moving at random, and calls
   an escape whenever a runner stands still against a moving solid. It stops at the first
   failure, for which `judge` counts a fault. Afterwards the session has no input sources. */
EscapeSurvey escape_survey(Session *session, double seconds, Judge *judge);

#endif
