/* Where the parts of the workshop go, in window units. A part that has no room is left empty. */
#ifndef PONG_APP_WORKSHOP_LAYOUT_H
#define PONG_APP_WORKSHOP_LAYOUT_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

typedef struct {
    Rect court;
    Viewport view; /* of the court, which is never turned */
    Rect status;   /* two lines of small text */
    Rect bar;      /* for watching the ball: one row of buttons, or two if it is narrow */
    Rect panel;    /* the properties of a piece, or of the arena */
    Rect palette;
    int palette_columns;
    Rect add, arena;   /* these bring the tools, or the arena's properties, to the panel */
    Rect grid, mirror; /* if empty, they are in the panel */
    Rect undo, redo, file, play;
    Rect back, save, link; /* if empty, they are only under `file` */
} WorkshopLayout;

WorkshopLayout workshop_layout(const Canvas *canvas);

static inline bool workshop_has_room_for(Rect part) {
    return rect_width(part) > 0;
}

#endif
