/* Plays the cup that --cup names, between computers and as fast as possible. It saves nothing. */
#ifndef PONG_HEADLESS_CUP_H
#define PONG_HEADLESS_CUP_H

#include "config/invocation.h"
#include "run/harness.h"

/* Leaves the cup in `harness`, and its last match in `session`. --seconds or Ctrl-C stops it short.
   False if a match has to be given up. */
bool headless_play_cup(const Invocation *invocation, Harness *harness, Session *session,
                       Error *error);

#endif
