/* The words of a diagram on a court. Each goes near what it names, wherever it covers least, and
   never on another: one that finds no room is left out. Places are given in court units. */
#ifndef PONG_APP_WORKSHOP_ANNOTATIONS_H
#define PONG_APP_WORKSHOP_ANNOTATIONS_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

/* The marks of a diagram on a court. Places are in court units, but widths and sizes are in window
   units, so that a small court has marks as clear as a large one. */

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

enum { ANNOTATION_LIMIT = 16, OBSTACLE_LIMIT = 64 };

/* Set the first two, and leave the rest zero. The canvas has the court's view. */
typedef struct {
    Canvas *canvas;
    const Scenery *scenery; /* words keep off its solids too */
    int taken_count, obstacle_count;
    Rect taken[ANNOTATION_LIMIT];
    Box obstacles[OBSTACLE_LIMIT];
} Annotations;

/* Later words keep off this if they can. Past the limit, it is ignored. */
void annotations_avoid(Annotations *annotations, Box box);

/* Draws words by `anchor`; by choice, on the side that the unit vector `side` points to. */
void annotations_draw(Annotations *annotations, const char *text, Vec2 anchor, Vec2 side,
                      Color color);

/* Draws a sentence along the top or the bottom of the court, whichever is clearer. False if the
 court is too small for it. */
bool annotations_draw_caption(Annotations *annotations, const char *text);

#endif
