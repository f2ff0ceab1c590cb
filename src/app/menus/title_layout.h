/* Where the parts of the title go, in a window of any shape. */
#ifndef PONG_APP_MENUS_TITLE_LAYOUT_H
#define PONG_APP_MENUS_TITLE_LAYOUT_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

/* Equal cells in reading order. With no columns, there was no room for it. */
typedef struct {
    Rect area;
    int columns, rows;
} Grid;

static inline Rect grid_cell(Grid grid, int index) {
    return rect_cell(grid.area, grid.columns, grid.rows, index);
}

/* The same for one of `count`. If that leaves the last row short, its cells are wider. */
static inline Rect grid_cell_of(Grid grid, int index, int count) {
    const int row = index / grid.columns;
    return rect_cell(rect_cell(grid.area, 1, grid.rows, row),
                     SDL_min(grid.columns, count - row * grid.columns), 1, index % grid.columns);
}

/* How many there are of each kind of item. */
typedef struct {
    int game_types;
    int rules;     /* the steppers beside Play */
    int links;     /* to other screens */
    int min_links; /* the cells that they must have */
} TitleCounts;

typedef struct {
    Rect logo, card, play, help;
    Grid game_types, thumbnails, players, rules, links;
} TitleLayout;

TitleLayout title_layout(const Canvas *canvas, TitleCounts counts);

#endif
