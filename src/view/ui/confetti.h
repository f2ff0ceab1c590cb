/* A shower of paper over the whole window. In window units. */
#ifndef PONG_VIEW_UI_CONFETTI_H
#define PONG_VIEW_UI_CONFETTI_H

#include "view/draw/canvas.h"

#define CONFETTI_SECONDS 5.0

/* Draws it as it is `age` seconds after it began. Reduced motion has none. */
void confetti_draw(Canvas *canvas, Color color, double age);

#endif
