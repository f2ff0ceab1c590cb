/* The marks of a diagram on a court. Places are in court units, but widths and sizes are in window
   units, so that a small court has marks as clear as a large one. */
#ifndef PONG_VIEW_WORKSHOP_LAB_PEN_H
#define PONG_VIEW_WORKSHOP_LAB_PEN_H

#include "view/draw/canvas.h"

typedef struct {
    Color color;
    double width;
    bool dashed;
} Pen;

/* The court units in a window unit. */
double pen_unit(const Canvas *canvas);

/* The colour of the naive ball, and of whatever else has gone wrong. */
Color pen_error_color(const Theme *theme);

void pen_line(Canvas *canvas, Vec2 from, Vec2 to, Pen pen);
void pen_outline(Canvas *canvas, const Box *box, Pen pen);

/* `back` goes from the tip to between the barbs. */
void pen_arrowhead(Canvas *canvas, Vec2 tip, Vec2 back, Pen pen);

/* One of a box's round corners, as box_corner counts them. */
void pen_corner(Canvas *canvas, const Box *box, int corner, Pen pen);

/* The ends of the face that follows that corner. */
void pen_face_ends(const Box *box, int corner, Vec2 ends[2]);

/* A ring, or with no width a disc. */
void pen_dot(Canvas *canvas, Vec2 center, double radius, Pen pen);

#endif
