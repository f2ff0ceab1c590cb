/* Lines and arcs that may be long, and different in every frame. They need no texture, and cost
   only the pixels that they cover. Lengths are in the units of the canvas's view. */
#ifndef PONG_VIEW_DRAW_LINES_H
#define PONG_VIEW_DRAW_LINES_H

#include "view/draw/canvas.h"

/* A line with cut ends, at least a pixel wide. Those that follow on do not overlap. */
void shape_band(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);

/* The same with softened edges, unless the theme is square. */
void shape_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);

/* A circle of bands: for a large one, or one that is soon gone. */
void shape_circle(Canvas *canvas, Vec2 center, double radius, double width, Color color);

/* A smooth `share` of a small circle, clockwise from the top of the screen. */
void shape_arc(Canvas *canvas, Vec2 center, double radius, double share, double width, Color color);

#endif
