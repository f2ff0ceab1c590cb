/* Where a match's court goes in the window, and the places round it. In window units. */
#ifndef PONG_VIEW_UI_PLAY_LAYOUT_H
#define PONG_VIEW_UI_PLAY_LAYOUT_H

#include "game/modes/mode.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

typedef struct {
    Viewport court;
    Rect area;            /* of the court */
    Rect pause;           /* the button */
    Rect footer;          /* a line below the court, or along its bottom wall */
    Rect lines[SIDES];    /* for each player's hints */
    bool needs_landscape; /* the window is upright, and this court cannot be */
} PlayLayout;

PlayLayout play_layout(const Canvas *canvas, const Mode *mode);

/* Where a player stands in the window. */
typedef enum { PLACE_LEFT, PLACE_RIGHT, PLACE_BOTTOM, PLACE_TOP, PLACE_COUNT } SidePlace;

/* The initialiser of a table by SidePlace: its name, and then these words. */
#define PLACE_NAMES(words)                                                                         \
    { "Left" words, "Right" words, "Bottom" words, "Top" words }

SidePlace play_layout_side_place(const PlayLayout *layout, int side);

/* "Left" or "Right"; on a turned court, "Bottom" or "Top". */
const char *play_layout_side_name(const PlayLayout *layout, int side);

#endif
