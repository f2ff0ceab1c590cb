/* The words of a diagram on a court. Each goes near what it names, wherever it covers least, and
   never on another: one that finds no room is left out. Places are given in court units. */
#ifndef PONG_VIEW_WORKSHOP_LAB_TAGS_H
#define PONG_VIEW_WORKSHOP_LAB_TAGS_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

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
void annotations_avoid(Annotations *labels, Box box);

/* Draws words by `anchor`; by choice, on the side that the unit vector `side` points to. */
void annotations_draw(Annotations *labels, const char *text, Vec2 anchor, Vec2 side, Color color);

/* Draws a sentence along the top or the bottom of the court, whichever is clearer. False if the
 court is too small for it. */
bool annotations_draw_caption(Annotations *labels, const char *text);

#endif
