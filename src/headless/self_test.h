/* --self-test: every arena at every speed under the judge, and then the pinned hashes. */
#ifndef PONG_HEADLESS_SELF_TEST_H
#define PONG_HEADLESS_SELF_TEST_H

#include "config/invocation.h"

/* Prints its findings as it goes. It tests only the invocation's arena if `one_arena`, and changes
   the invocation as it works. False, with the reason, unless everything passed. */
bool self_test_run(Invocation *invocation, bool one_arena, Error *error);

#endif
