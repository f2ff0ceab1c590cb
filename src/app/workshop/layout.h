/* Where the parts of the workshop's screen go, in window units. A part that has no room gets an
   empty rectangle. */
#ifndef PONG_APP_WORKSHOP_LAYOUT_H
#define PONG_APP_WORKSHOP_LAYOUT_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

typedef struct {
    Rect court;
    Viewport view; /* the court's view, which is never rotated */
    Rect status;   /* two lines of small text */
    Rect bar;      /* the test ball's controls: one row, or two if it is narrow */
    Rect panel;    /* the properties of a piece, or of the arena */
    Rect palette;  /* the tools that add shapes; if empty, they are in the panel */
    int palette_columns;
    Rect add, arena;   /* buttons that show the palette or the arena's fields in the panel */
    Rect grid, mirror; /* if empty, they are in the panel */
    Rect undo, redo, file, play;
    Rect back, save, link; /* if empty, they are only in the File menu */
} WorkshopLayout;

WorkshopLayout workshop_layout(const Canvas *canvas);

static inline bool workshop_has_room_for(Rect part) {
    return rect_width(part) > 0;
}

#endif
