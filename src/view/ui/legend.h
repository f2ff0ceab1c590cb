/* Shows which control does what, as one line beside the court or as lists on a card. The canvas
   must be in window units. */
#ifndef PONG_VIEW_UI_LEGEND_H
#define PONG_VIEW_UI_LEGEND_H

#include "base/text.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define HINT_HEIGHT 24.0

enum { HINT_LIMIT = 8 };

typedef struct {
    char key_label[48];      /* the name of the key or button; empty for a mouse or finger */
    const char *action;      /* what the control does */
    bool offers_another_way; /* `action` starts with "or" */
} Hint;

typedef struct {
    const char *heading; /* shown only by legend_draw_lists; may be NULL */
    int side;            /* gives the colour; may be NOBODY */
    bool is_ready;       /* puts a check mark after the heading */
    int count;
    Hint hints[HINT_LIMIT];
} Legend;

/* Such as "Space: swing". */
TextBuffer legend_hint_words(const Hint *hint);

/* Is `room` wide enough for the legend's first hint? False if it has none. */
bool legend_fits(Canvas *canvas, const Legend *legend, Rect room);

/* Draws the first hint, and as many more as fit in `room`, on one panel. Returns the panel. */
Rect legend_draw_line(Canvas *canvas, const Legend *legend, Rect room, bool from_right);

/* Draws the legends as lists side by side, as many to a row as fit, and returns their height. With
   `draw` false it only measures. */
double legend_draw_lists(Canvas *canvas, const Legend *legends, int count, Rect room, bool draw);

#endif
