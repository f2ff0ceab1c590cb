/* Can a runner get away from where it is? The answer is found by trying, on a copy of the match. */
#ifndef PONG_RECORD_ESCAPE_H
#define PONG_RECORD_ESCAPE_H

#include "game/session.h"
#include "verify/judge.h"

/* No moving solid keeps a runner for longer than this. */
#define ESCAPE_SECONDS 2.0

/* The seconds in which some simple way of holding the keys takes a runner 56 units away: HUGE_VAL
   if none does within ESCAPE_SECONDS, but 0 if none would even with the moving solids gone. */
double escape_seconds(const Match *match, const Arena *arena, int side);

/* A runner's attempt to move. It starts zeroed. */
typedef struct {
    Vec2 place;     /* where it has stayed */
    double seconds; /* for which its keys have been held there */
    bool by_mover;  /* a moving solid has touched it meanwhile */
} EscapeAttempt;

/* Follows a match's events. If a runner gets nowhere beside a moving solid, and no other keys would
   free it, `judge` counts a fault. */
void escape_watch(EscapeAttempt attempts[SIDES], const Event *event, Judge *judge);

typedef struct {
    int tries;
    double slowest; /* as escape_seconds gives it */
} EscapeSurvey;

/* Plays a session for `seconds` with no ball and both runners wandering at random, and tries to get
   away whenever a moving solid has one at a standstill. It ends at the first try that fails, for
   which `judge` counts a fault. Nobody plays the session afterwards. */
EscapeSurvey escape_survey(Session *session, double seconds, Judge *judge);

#endif
