/* Controls, named: in a line beside the court, or in a list on a card. In window units. */
#ifndef PONG_VIEW_UI_LEGEND_H
#define PONG_VIEW_UI_LEGEND_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define HINT_HEIGHT 24.0

enum { HINT_LIMIT = 8 };

typedef struct {
    char key_label[48]; /* what is printed on the keys or button; empty for a mouse or finger */
    const char *action; /* what that does */
} Hint;

typedef struct {
    const char *heading; /* of a list; may be NULL */
    int side;            /* whose it is, or NOBODY */
    bool is_ready;       /* its player is ready */
    int count;
    Hint hints[HINT_LIMIT];
} Legend;

/* Draws as many hints as fit on a plate in `room`, and returns the plate. */
Rect legend_draw_line(Canvas *canvas, const Legend *legend, Rect room, bool from_right);

/* Lists side by side, as many to a row as fit. With `draw` false it only measures their height. */
double legend_draw_lists(Canvas *canvas, const Legend *legends, int count, Rect room, bool draw);

#endif
