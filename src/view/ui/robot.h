/* The face of a computer character, and the marks that go with one. In window units. */
#ifndef PONG_VIEW_UI_ROBOT_H
#define PONG_VIEW_UI_ROBOT_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

typedef enum { FACE_KEEN, FACE_BLANK, FACE_SLY, FACE_WILD } Face;

/* Each is as large as fits in `place`. */
void robot_draw(Canvas *canvas, Face face, Rect place, Color color);
void robot_draw_lock(Canvas *canvas, Rect place, Color color);
void robot_draw_check(Canvas *canvas, Rect place, Color color);

#endif
