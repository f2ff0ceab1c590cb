/* Plays offline matches as fast as possible, with no window. */
#ifndef PONG_RUN_SIMULATION_H
#define PONG_RUN_SIMULATION_H

#include "config/invocation.h"
#include "run/harness.h"

/* Plays a session that has just been set up, until the match ends, invocation_tick_limit is reached
   or harness_must_stop is true, as after Ctrl-C. With --matches it also plays the following seeds,
   on as many threads as --jobs allows, and the result is the harness's series, not `session`. */
void simulation_run(const Invocation *invocation, Harness *harness, Session *session);

#endif
