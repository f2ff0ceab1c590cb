/* --self-test: plays each built-in arena at ball speeds from 1 to 1e9, while the judge
   (verify/judge.h) looks for faults in the physics. It then plays the pinned matches, whose hashes
   are built in and must be the same on every platform. */
#ifndef PONG_HEADLESS_SELF_TEST_H
#define PONG_HEADLESS_SELF_TEST_H

#include "config/invocation.h"

/* Prints each result as it comes. With `one_arena`, the invocation's arena takes the place of the
   built-in ones, and any runners in it are also checked for getting stuck. The hashes are checked
   either way. The work is shared out as --jobs says. False, with the reason, unless everything
   passed. */
bool self_test_run(const Invocation *invocation, bool one_arena, Error *error);

#endif
