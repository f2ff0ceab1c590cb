/* The progress bar of a recording, drawn along the bottom of `place`, in window units. A `share` is
   a time in the recording, from 0 at the start to 1 at the end. */
#ifndef PONG_VIEW_UI_TIMELINE_H
#define PONG_VIEW_UI_TIMELINE_H

#include "base/words.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define TIMELINE_HEIGHT 24.0

/* Draw a mark for each point first, and then the bar. The left side's marks are above the bar, and
   the right side's below. */
void timeline_draw_mark(Canvas *canvas, Rect place, double share, int side);
void timeline_draw(Canvas *canvas, Rect place, double share);

/* The share nearest to `point`, which may be outside the bar. */
double timeline_share_at(Rect place, Vec2 point);

/* Formats a time as 0:07, 12:40 or 1:02:03. Returns `out`. */
const char *timeline_time_text(double seconds, char out[NUMBER_SIZE]);

#endif
