/* One frame: the clock, events, play and drawing. A driver runs frames until navigator_run_is_over.
   Nothing here waits, except to present. */
#ifndef PONG_APP_FRAME_H
#define PONG_APP_FRAME_H

#include "app/app.h"
#include "view/draw/budget.h"

/* Turns SDL's events into commands, and hands each to whoever it is for. */

/* Handles all that are waiting. `seconds` have passed since the last call. */
void frame_poll_events(App *app, double seconds);

/* One frame by the real clock. Returns the seconds to wait before the next. */
double frame_run(App *app);

/* One frame that stands for `seconds`: events, play, and drawing if needed. True if it drew. */
bool frame_advance(App *app, double seconds);

/* The same, but it puts off or leaves out what would make the frame late by `clock`. */
bool frame_advance_by_clock(App *app, double seconds, Clock clock);

#endif
