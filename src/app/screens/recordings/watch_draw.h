/* All that is seen of a recording as it plays, but for the buttons. */
#ifndef PONG_APP_SCREENS_RECORDINGS_WATCH_DRAW_H
#define PONG_APP_SCREENS_RECORDINGS_WATCH_DRAW_H

#include "app/input/controls.h"
#include "app/match/viewer.h"
#include "app/screens/recordings/watch_layout.h"

/* It names the controls of `device`. */
void watch_draw(Canvas *canvas, const Viewer *viewer, bool paused, const Controls *controls);

#endif
