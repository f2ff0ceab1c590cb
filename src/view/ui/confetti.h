/* Confetti that falls over the whole window. The canvas must be in window units. */
#ifndef PONG_VIEW_UI_CONFETTI_H
#define PONG_VIEW_UI_CONFETTI_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define CONFETTI_SECONDS 5.0

/* Draws the confetti as it is `age` seconds after it began. A particle fades out as it nears any of
   the `count` rectangles in `clear`. With reduced motion, nothing is drawn. */
void confetti_draw(Canvas *canvas, Color color, double age, const Rect *clear, int count);

#endif
