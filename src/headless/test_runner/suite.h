/* The test files of one run, and the cases in them that --only selects. The cases of all the files
   are numbered in one row, from 0, selected or not. */
#ifndef PONG_HEADLESS_TEST_RUNNER_SUITE_H
#define PONG_HEADLESS_TEST_RUNNER_SUITE_H

#include "config/test_case.h"

typedef struct {
    char *path; /* owned */
    TestFile file;
    int64_t first_case;
} SuiteFile;

/* All zeros is empty. */
typedef struct {
    SuiteFile *files; /* owned */
    int file_count;
    int64_t case_count;
    const char *only; /* borrowed; NULL selects every case */
} Suite;

/* Reads a file, or every test file under a folder, in order of path. Hidden files and folders are
   passed over. A folder without a test file is an error. */
bool suite_add(Suite *suite, const char *path, WarningSink warnings, Error *error);
void suite_free(Suite *suite);

TestCase suite_case_at(const Suite *suite, int64_t number);

bool suite_selects(const Suite *suite, TestCase test_case);

#endif
