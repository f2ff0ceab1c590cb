/* One frame of the app: reads the clock, turns SDL's events into commands, updates the top screen,
   and draws. A driver runs frames until navigator_run_is_over. Nothing here blocks but vsync. */
#ifndef PONG_APP_FRAME_H
#define PONG_APP_FRAME_H

#include "app/app.h"
#include "view/draw/budget.h"

/* Handles every waiting SDL event. `seconds` is the time since the last call. */
void frame_poll_events(App *app, double seconds);

/* Runs one frame by the real clock. Returns the seconds to wait before the next. */
double frame_run(App *app);

/* Runs one frame as if `seconds` had passed. It defers or drops work that would make the frame late
 * by `clock`, unless that is NULL. True if it drew. */
bool frame_advance_by_clock(App *app, double seconds, Clock clock);

#endif
