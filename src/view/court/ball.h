/* Draws a ball: a small one is a dot of light, and a large one has seams and rolls. */
#ifndef PONG_VIEW_COURT_BALL_H
#define PONG_VIEW_COURT_BALL_H

#include "view/draw/canvas.h"

void draw_ball_body(Canvas *canvas, Vec2 center, double radius);

/* For a ball that would flash. No more of it is bright than of a ball of the usual size. */
void ball_draw_dim(Canvas *canvas, Vec2 center, double radius);

#endif
