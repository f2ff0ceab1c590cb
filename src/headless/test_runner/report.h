/* The results of a run of test files: TAP version 13 on standard output as they come, and JUnit XML
   at the end. Only failures are kept in memory, and only for the XML. */
#ifndef PONG_HEADLESS_TEST_RUNNER_REPORT_H
#define PONG_HEADLESS_TEST_RUNNER_REPORT_H

#include "headless/test_runner/suite.h"
#include "headless/test_runner/trial.h"

typedef struct {
    int64_t number; /* in the suite */
    TrialOutcome outcome;
    char *message; /* owned */
} KeptFailure;

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    const Suite *suite;
    int64_t planned; /* how many cases are selected */
    bool keeps_failures;

    int64_t reported, counts[TRIAL_OUTCOMES];
    int64_t next_number;       /* the cases from here on have no result */
    const TestFile *last_file; /* of the last result */
    KeptFailure *failures;     /* owned; in order */
    size_t failure_count, failure_room;
} Report;

void report_begin(const Report *report);

/* Takes the selected cases in order. False if memory runs out. */
bool report_add(Report *report, int64_t number, const TrialResult *result);

/* Prints the totals, and bails out if some cases were not played. */
void report_end(const Report *report);

/* Cases that were not played are listed as skipped. The caller checks `out` for errors. */
void report_write_junit(const Report *report, FILE *out);

void report_free(Report *report);

#endif
