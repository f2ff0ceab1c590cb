/* Plays one case of a test file, and checks what it expects. A field is looked up in the very JSON
   that --json prints, so the two cannot differ. A case also fails if the judge, which checks every
   bounce as for --verify, finds a fault. */
#ifndef PONG_HEADLESS_TEST_RUNNER_TRIAL_H
#define PONG_HEADLESS_TEST_RUNNER_TRIAL_H

#include "config/test_case.h"
#include "record/verifier.h"

typedef enum {
    TRIAL_NOT_PLAYED, /* or not to its end */
    TRIAL_PASSED,
    TRIAL_FAILED,
    TRIAL_INVALID, /* the case could not be set up */
    TRIAL_OUTCOMES
} TrialOutcome;

typedef struct {
    TrialOutcome outcome;
    int line;           /* of the first failure */
    TextBuffer message; /* a line for each failure, safe for a terminal and ended by \n */
} TrialResult;

/* Too large for a stack. Set the first three fields, and use it for any number of cases. */
typedef struct {
    const Options *flags; /* of which only --physics counts */
    /* Optional. Called now and then during a long case, with the share of it that is played. False
       stops the case. */
    bool (*goes_on)(void *context, double share);
    void *context;

    TestScene scene;
    Session session;
    Verifier verifier;
} Trial;

/* Finds the mistakes that can be found without playing: in the scene, and in the expectations. */
bool trial_check(Trial *trial, TestCase test_case, WarningSink warnings, Error *error);

/* The case's test must have passed trial_check. `result` must be zeroed. */
void trial_play(Trial *trial, TestCase test_case, TrialResult *result);

#endif
