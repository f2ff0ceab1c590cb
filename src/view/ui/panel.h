/* How menus and notices look, and where their parts are. */
#ifndef PONG_VIEW_UI_PANEL_H
#define PONG_VIEW_UI_PANEL_H

#include "view/draw/text.h"

enum { ROW_LIMIT = 14 };

typedef struct {
    const char *label;
    char value[64];
    bool adjustable;  /* its value has an arrow on each side */
    const char *help; /* shown below the menu while it is selected; may be NULL */
} Row;

typedef struct {
    const char *heading; /* may be NULL */
    const char *footer;
    double top; /* the y of the first row's middle */
    int count, selected;
    Row rows[ROW_LIMIT];
} Panel;

void panel_draw(Canvas *canvas, const Panel *panel);

/* The row at a court position, or -1. `step` gets -1 or 1 on an arrow, and 0 elsewhere. */
int panel_row_at(const Panel *panel, Vec2 position, int *step);

void panel_draw_notice(Canvas *canvas, const char *text);

#endif
