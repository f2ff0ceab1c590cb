/* --verify: runs the judge on each match of a run, and prints the first fault at once, with a
   command that reproduces it. */
#ifndef PONG_RECORD_VERIFIER_H
#define PONG_RECORD_VERIFIER_H

#include "config/options.h"
#include "game/session.h"
#include "record/escape.h"
#include "verify/judge.h"

/* For example, "tick 31: a ball entered a solid (ball 0, solid 'p2', near x = 1425, y = 450)". */
void incident_describe(const Incident *incident, const Arena *arena, TextBuffer *out);

/* The shell command that plays this match up to and including `tick`, under the judge. `options`
   are those that `setup` was made from. */
void incident_command(const Options *options, const MatchSetup *setup, int64_t tick,
                      TextBuffer *out);

/* It starts zeroed. */
typedef struct {
    EscapeAttempt attempts[PLAYER_LIMIT];
    Judge judge;
    Options options; /* as they were when the match began */
    MatchSetup setup;
    bool has_person;                      /* so no command can reproduce the input */
    int64_t earlier_legs, earlier_faults; /* in the matches before this one */
    bool reported;
} Verifier;

/* Judges a session from its first tick on. `options` are those that it was set up from. */
void verifier_attach(Verifier *verifier, Session *session, const Options *options);

/* What the judge found in one match. */
typedef struct {
    int64_t legs, faults;
    Incident first_fault;
} Verdict;

/* For matches on several threads. Each thread has a Verifier that it attaches silently. The run's
   own Verifier is then given each match's verdict in order, and prints the first fault. */
void verifier_attach_silently(Verifier *verifier, Session *session, const Options *options);
Verdict verifier_verdict(const Verifier *verifier);
void verifier_add(Verifier *verifier, const Verdict *verdict, const MatchSetup *setup,
                  const Options *options);

int64_t verifier_legs(const Verifier *verifier);
int64_t verifier_faults(const Verifier *verifier);

#endif
