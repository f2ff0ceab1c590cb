/* One online match with no window, in real time. */
#ifndef PONG_HEADLESS_ONLINE_H
#define PONG_HEADLESS_ONLINE_H

#include "config/invocation.h"
#include "run/harness.h"

/* Hosts or joins as the options say, and plays until the match ends or the run is stopped. If a
   match began, `session` is left with its confirmed ticks, even after a failure. */
bool headless_play_online(const Invocation *invocation, Harness *harness, Session *session,
                          Error *error);

#endif
