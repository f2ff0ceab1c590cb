/* Runs the app in a real window until it quits. */
#ifndef PONG_APP_DRIVER_H
#define PONG_APP_DRIVER_H

#include "config/invocation.h"
#include "run/harness.h"

/* The user's own settings file, or NULL if the system has no folder for one. */
const char *driver_settings_path(void);

/* `session` gets the last match, if the window opened. */
bool driver_run(Invocation *invocation, Harness *harness, Session *session, Error *error);

#endif
