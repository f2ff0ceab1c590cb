/* A run with no window and no waiting. */
#ifndef PONG_HEADLESS_HEADLESS_H
#define PONG_HEADLESS_HEADLESS_H

#include "config/invocation.h"

/* Plays a session that has just been set up, until the match ends, the time is up or the run is
   interrupted. After that it may be read, but not stepped. */
bool headless_run(const Invocation *invocation, Session *session, Error *error);

/* Prints the summary in the form and to the stream that the options ask for. */
void headless_report(const Options *options, const Session *session);

#endif
