/* The judge, for --verify: it follows one match after another, and reports the first fault at
   once. */
#ifndef PONG_RECORD_VERIFIER_H
#define PONG_RECORD_VERIFIER_H

#include "config/options.h"
#include "game/session.h"
#include "record/escape.h"
#include "verify/judge.h"

/* Puts what the judge found into words. */

/* Such as "tick 31: a ball entered a solid (ball 0, p2, 20 units deep, from 1425, 450)". */
void incident_describe(const Incident *incident, const Arena *arena, Error *out);

/* The shell command that plays this match up to and including `tick`, under the judge. `options`
   are those that `setup` was made from. */
void incident_command(const Options *options, const MatchSetup *setup, int64_t tick, Error *out);

/* It starts zeroed. */
typedef struct {
    EscapeAttempt attempts[SIDES];
    Judge judge;
    Options options; /* as they were when the match began */
    MatchSetup setup;
    bool has_person;                      /* whose input no command can repeat */
    int64_t earlier_legs, earlier_faults; /* in the matches before this one */
    bool reported;
} Verifier;

/* Judges a session from its first tick on. `options` are those that it was set up from. */
void verifier_attach(Verifier *verifier, Session *session, const Options *options);

int64_t verifier_legs(const Verifier *verifier);
int64_t verifier_faults(const Verifier *verifier);

#endif
