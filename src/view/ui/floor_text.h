/* Text that is too large for a court's margins lies on its floor, on panels that let the pieces
   show through. Draw it before the ball. The canvas must be in window units, and sizes are
   multiplied by its `text_scale`. */
#ifndef PONG_VIEW_UI_FLOOR_TEXT_H
#define PONG_VIEW_UI_FLOOR_TEXT_H

#include "view/ui/legend.h"

/* The height of a line of small text. */
double floor_text_line(const Canvas *canvas);

/* Draws small text at the top of `room`, and cuts that space off it; or nothing, if it does not
   fit. Returns whether it did. */
bool floor_text_draw(Canvas *canvas, const char *text, Rect *room, Color color);

/* The same for each of a legend's hints in turn. */
void floor_text_draw_legend(Canvas *canvas, const Legend *legend, Rect *room);

/* As floor_text_draw, but as large as fits, up to `size`, and smaller if it must be. */
void floor_text_draw_fitted(Canvas *canvas, const char *text, Rect *room, double size, Color color);

#endif
