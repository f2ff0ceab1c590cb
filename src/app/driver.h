/* The main loop. driver.c runs it on the desktop, and driver_web.c in a browser. */
#ifndef PONG_APP_DRIVER_H
#define PONG_APP_DRIVER_H

#include "config/invocation.h"
#include "run/harness.h"

/* The user's own settings file, or NULL if the system has no folder for one. */
const char *driver_settings_path(void);

/* Tells the user why the run has failed: in the terminal, or on the page's last card. */
void driver_report(const Error *error);

/* Opens the window, and runs frames until the run is over. If the window opened, `session` gets the
   last match. In a browser this returns only on failure. */
bool driver_run(Invocation *invocation, Harness *harness, Session *session, Error *error);

#endif
