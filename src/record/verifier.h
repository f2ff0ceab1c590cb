/* The judge, for --verify: it follows one match after another, and reports the first fault at
   once. */
#ifndef PONG_RECORD_VERIFIER_H
#define PONG_RECORD_VERIFIER_H

#include "record/escape.h"
#include "record/incident.h"

/* It starts zeroed. */
typedef struct {
    Struggle struggles[SIDES];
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
