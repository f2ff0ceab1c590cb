/* A shower of paper over the whole window. In window units. */
#ifndef PONG_VIEW_UI_CONFETTI_H
#define PONG_VIEW_UI_CONFETTI_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define CONFETTI_SECONDS 5.0

/* Draws it as it is `age` seconds after it began. A piece fades out as it nears any of the `count`
   places that are to be kept `clear`. Reduced motion has none. */
void confetti_draw(Canvas *canvas, Color color, double age, const Rect *clear, int count);

#endif
