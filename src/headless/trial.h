/* One cell of the self-test: an arena at one speed, under the judge. */
#ifndef PONG_HEADLESS_TRIAL_H
#define PONG_HEADLESS_TRIAL_H

#include "config/invocation.h"
#include "verify/judge.h"

typedef struct {
    int64_t bounces, legs, faults, stalls;
    double deepest, ratio;
    Incident fault, stall; /* the first of each, if its count is above 0 */
    Error command;         /* shows the fault, or else the stall */
} SelfTestResult;

/* Plays short closed matches between patrols, by the invocation's other rules. It changes the
   invocation's options to do so. */
void test_arena_at_speed(SelfTestResult *result, Invocation *invocation, double speed);

typedef struct {
    int tries;      /* to get away from a moving solid */
    double slowest; /* in seconds; HUGE_VAL if one failed */
    int64_t faults;
    Incident fault; /* the first */
} EscapeTrial;

/* Lets two runners wander with no ball, to see that neither they nor a moving solid get stuck. */
void trial_run_escapes(EscapeTrial *result, const Invocation *invocation);

#endif
