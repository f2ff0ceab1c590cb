/* A headless run that saves its last frame. It draws in memory, and needs no display. */
#ifndef PONG_APP_SCREENSHOT_H
#define PONG_APP_SCREENSHOT_H

#include "config/invocation.h"
#include "run/harness.h"

/* `session` gets the match, which may then be read but not stepped. */
bool screenshot_run(const Invocation *invocation, Harness *harness, Session *session, Error *error);

#endif
