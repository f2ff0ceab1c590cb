/* Tests an `expect` line against a match's summary. That is JSON which we wrote, so it is trusted
   to be valid, and to have no spaces outside its strings. */
#ifndef PONG_HEADLESS_TEST_RUNNER_EXPECTATION_H
#define PONG_HEADLESS_TEST_RUNNER_EXPECTATION_H

#include "config/test_file.h"

/* Does the line make sense, whether or not it holds? Its field must be a single value in the
   summary, and of the same kind as the value that is expected. */
bool expectation_check(const Expectation *expectation, const char *summary, Error *error);

/* If not, says what was expected and what came. */
bool expectation_holds(const Expectation *expectation, const char *summary, Error *why);

#endif
