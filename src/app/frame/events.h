/* Turns SDL's events into commands, and hands each to whoever it is for. */
#ifndef PONG_APP_FRAME_EVENTS_H
#define PONG_APP_FRAME_EVENTS_H

#include "app/app.h"

/* Handles all that are waiting. `seconds` have passed since the last call. */
void events_poll(App *app, double seconds);

#endif
