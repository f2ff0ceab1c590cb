/* --self-test: plays every arena at every speed under the judge, and then checks the pinned
   hashes. */
#ifndef PONG_HEADLESS_SELF_TEST_H
#define PONG_HEADLESS_SELF_TEST_H

#include "config/invocation.h"

/* Prints each result as it comes. With `one_arena`, tests only the invocation's arena. It modifies
   `invocation`. False, with the reason, unless everything passed. */
bool self_test_run(Invocation *invocation, bool one_arena, Error *error);

#endif
