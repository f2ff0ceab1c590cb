/* A picture that never moves and fills the canvas's view, such as an arena's floor. It is painted
   once, over several frames if need be, and after that costs one opaque copy. */
#ifndef PONG_VIEW_DRAW_STILL_H
#define PONG_VIEW_DRAW_STILL_H

#include "view/draw/brush.h"
#include "view/draw/canvas.h"

/* Paints as much as the canvas's budget allows, and draws what there is so far. */
void canvas_draw_background(Canvas *canvas, Painter painter);

/* Did the last frame show one that was only partly painted? */
bool canvas_background_is_unfinished(const Canvas *canvas);

#endif
