/* Plays offline matches as fast as possible, with no window. */
#ifndef PONG_RUN_SIMULATION_H
#define PONG_RUN_SIMULATION_H

#include "config/invocation.h"
#include "run/harness.h"

/* Plays a session that has just been set up, until the match ends, the time is up or the run is
   stopped. With --matches it goes on to the following seeds, and `session` is left with the
   last. */
void simulation_run(const Invocation *invocation, Harness *harness, Session *session);

#endif
