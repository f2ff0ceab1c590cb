/* A run with no window and no waiting. */
#ifndef PONG_HEADLESS_HEADLESS_H
#define PONG_HEADLESS_HEADLESS_H

#include "config/invocation.h"

/* Plays until the match ends, the time is up or the run is interrupted. `observer` may be NULL. */
bool headless_run(const Invocation *invocation, Session *session, const Observer *observer,
                  Error *error);

/* Prints the summary in the form and to the stream that the options ask for. */
void headless_report(const Options *options, const Session *session);

#endif
