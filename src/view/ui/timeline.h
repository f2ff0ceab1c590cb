/* A recording from end to end, as a bar along the bottom of `place`. In window units. A `share` is
   a time, from 0 at its start to 1 at its end. */
#ifndef PONG_VIEW_UI_TIMELINE_H
#define PONG_VIEW_UI_TIMELINE_H

#include "base/words.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define TIMELINE_HEIGHT 24.0

/* The marks come first. The left side's points stand on the bar, and the right side's hang. */
void timeline_draw_mark(Canvas *canvas, Rect place, double share, int side);
void timeline_draw(Canvas *canvas, Rect place, double share);

/* The share that is nearest to a pointer, wherever that is. */
double timeline_share_at(Rect place, Vec2 point);

/* In whole seconds: 0:07, 12:40 or 1:02:03. Returns `out`. */
const char *timeline_time_text(double seconds, char out[NUMBER_SIZE]);

#endif
