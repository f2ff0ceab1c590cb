/* The lines and labels that a diagram on the court is made of. Positions are in court units. Widths
   and sizes are in window units, so that a diagram is as clear on a small court as on a large one.
   The canvas must have the court's view. */
#ifndef PONG_APP_WORKSHOP_ANNOTATIONS_H
#define PONG_APP_WORKSHOP_ANNOTATIONS_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

typedef struct {
    Color color;
    double width;
    bool dashed;
} Pen;

/* The length of one window unit, in court units. */
double pen_unit(const Canvas *canvas);

/* The colour for the naive ball, for overlaps and for a blocked launch. */
Color pen_error_color(const Theme *theme);

void pen_line(Canvas *canvas, Vec2 from, Vec2 to, Pen pen);
void pen_outline(Canvas *canvas, const Box *box, Pen pen);

/* `back` is the vector from the tip to the midpoint of the two barbs. */
void pen_arrowhead(Canvas *canvas, Vec2 tip, Vec2 back, Pen pen);

/* Draws the arc of a rounded corner. Corners are numbered as in box_corner. */
void pen_corner(Canvas *canvas, const Box *box, int corner, Pen pen);

/* Finds the ends of the straight face between `corner` and the next corner. */
void pen_face_ends(const Box *box, int corner, Vec2 ends[2]);

/* Draws a ring, or a disc if the pen's width is 0. */
void pen_dot(Canvas *canvas, Vec2 center, double radius, Pen pen);

enum { ANNOTATION_LIMIT = 16, OBSTACLE_LIMIT = 64 };

/* Places labels so that they never overlap each other, and cover as little else as possible. Set
   `canvas` and `scenery`, and leave the rest zero. */
typedef struct {
    Canvas *canvas;
    const Scenery *scenery; /* labels avoid its solids */
    int taken_count, obstacle_count;
    Rect taken[ANNOTATION_LIMIT];
    Box obstacles[OBSTACLE_LIMIT];
} Annotations;

/* Makes later labels avoid this box if they can. Boxes past OBSTACLE_LIMIT are ignored. */
void annotations_avoid(Annotations *annotations, Box box);

/* Draws a label near `anchor`, preferably in the direction of the unit vector `side`. If there is
   no room, it draws nothing. */
void annotations_draw(Annotations *annotations, const char *text, Vec2 anchor, Vec2 side,
                      Color color);

/* Draws a sentence at the top or the bottom of the court, whichever covers less. Returns false if
   the court is too small for it. */
bool annotations_draw_caption(Annotations *annotations, const char *text);

#endif
