/* Where the court, the pause button, the hints and the lessons go in the window during a match.
   Rectangles are in window units. With large text, `lines` and `lesson` are several lines tall and
   lie on the court's floor, so that the court keeps its size. */
#ifndef PONG_VIEW_UI_PLAY_LAYOUT_H
#define PONG_VIEW_UI_PLAY_LAYOUT_H

#include "game/modes/mode.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

typedef struct {
    Viewport court;
    Rect area;              /* the court's rectangle */
    Rect pause;             /* the pause button */
    Rect footer;            /* a line of text below the court, or along its bottom wall */
    Rect lines[SIDES];      /* for each player's hints */
    Rect figures;           /* for the rally's length and speed; in landscape, between the lines */
    Rect lesson;            /* above all the rest; empty unless the canvas's margins allow for it */
    bool has_text_on_court; /* the footer lies along the bottom wall, for want of a margin */
    bool needs_landscape;   /* the window is portrait, and this court cannot be rotated */
} PlayLayout;

PlayLayout play_layout(const Canvas *canvas, const Mode *mode);

/* Which edge of the window a side is at. */
typedef enum { PLACE_LEFT, PLACE_RIGHT, PLACE_BOTTOM, PLACE_TOP, PLACE_COUNT } SidePlace;

SidePlace play_layout_side_place(const PlayLayout *layout, int side);

/* "Left" and the like, translated. These are labels: a sentence about a place needs a message of
   its own for each. */
const char *place_name(SidePlace place);

/* The same for a player in doubles, as "Left back" or "Left forward". */
const char *place_name_in_doubles(SidePlace place, bool is_forward);

/* The place_name of a side. */
const char *play_layout_side_name(const PlayLayout *layout, int side);

#endif
