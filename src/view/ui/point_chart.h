/* A bar for each point of a match, as long as its rally. The left side's stand on a line, and the
   right side's hang from it. In window units. Points are counted from 1, and 0 is none. */
#ifndef PONG_VIEW_UI_POINT_CHART_H
#define PONG_VIEW_UI_POINT_CHART_H

#include "game/scorecard.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

/* The part of `room` that the bars need. */
Rect point_chart_place(const Scorecard *card, Rect room);

void point_chart_draw(Canvas *canvas, const Scorecard *card, Rect place, int chosen);

/* The point whose bar is nearest to a pointer. */
int point_chart_find(const Scorecard *card, Rect place, Vec2 pointer);

#endif
