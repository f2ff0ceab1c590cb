/* What the flags do with test files: --test plays them, and --edit opens one case. The browser's
   build does neither, and so leaves out this folder's other files. */
#ifndef PONG_HEADLESS_TEST_RUNNER_RUNNER_H
#define PONG_HEADLESS_TEST_RUNNER_RUNNER_H

#include "config/invocation.h"

/* Reads and checks every file before it plays any. `error` is set unless the status is STATUS_OK.
 */
Status test_runner_run(const Options *flags, Error *error);

/* If --edit names a test file, builds the case that --case picks, as `invocation->edited_case`. It
   lasts as long as the program. */
bool test_runner_open_case(Invocation *invocation, Error *error);

#endif
