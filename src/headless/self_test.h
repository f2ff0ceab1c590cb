/* --self-test: every arena at every speed under the judge, and then the pinned hashes. */
#ifndef PONG_HEADLESS_SELF_TEST_H
#define PONG_HEADLESS_SELF_TEST_H

#include "config/invocation.h"
#include "config/reader.h"
#include "verify/judge.h"

/* The matches whose hashes are the same on every platform. They are built into the program. */

enum { PINNED_FLAGS_SIZE = 256 };

typedef struct {
    char flags[PINNED_FLAGS_SIZE];
    char expected[17], hash[17]; /* in hexadecimal */
} PinnedMatch;

/* One cell of the self-test: an arena at one speed, under the judge. */

typedef struct {
    int64_t bounces, legs, faults, stalls;
    double deepest, ratio;
    Incident fault, stall; /* the first of each, if its count is above 0 */
    Error command;         /* shows the fault, or else the stall */
} SelfTestResult;

typedef struct {
    int tries;      /* to get away from a moving solid */
    double slowest; /* in seconds; HUGE_VAL if one failed */
    int64_t faults;
    Incident fault; /* the first */
} EscapeTrial;

/* Prints its findings as it goes. It tests only the invocation's arena if `one_arena`, and changes
   the invocation as it works. False, with the reason, unless everything passed. */
bool self_test_run(Invocation *invocation, bool one_arena, Error *error);

#endif
