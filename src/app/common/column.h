/* A screen as one column that scrolls, for when its text is too large for its own layout.

   The screen lists and draws as usual. The column takes its Menu and a Transcript of its drawing,
   and lays out the heading, the texts and the items afresh, each wrapped and as tall as it needs.
   Like a Menu it is built for each command and each drawing, and borrows its texts. All that it
   remembers is the OpenScreen's `scroll`. With no items, it shows the screenful that `page` says.

   A screen can have one picture in the column: its WIDGET_CARD's, or the transcript's. It is an
   excerpt of the screen's own drawing. A screen whose picture must stay in view instead lays that
   out in column_pane, and all else in column_backstage, and sets its menu's `pane`. */
#ifndef PONG_APP_COMMON_COLUMN_H
#define PONG_APP_COMMON_COLUMN_H

#include "app/common/menu.h"
#include "view/draw/text.h"
#include "view/draw/transcript.h"

#define COLUMN_PAGE 0.8        /* the share of what is in view that one step scrolls by */
#define COLUMN_ARROW_ROOM 14.0 /* this and the next are multiplied by the canvas's `text_scale` */
#define COLUMN_ICON_ROOM 18.0
#define COLUMN_BAR_WIDTH 4.0

enum { COLUMN_TEXT_LIMIT = 3 * ITEM_LIMIT + TRANSCRIPT_LIMIT };

typedef struct {
    const char *text;
    Rect place;
    double size;
    Color color;
} ColumnText;

/* Places are in window units, and may be out of view. */
typedef struct {
    Menu menu;               /* the items, at their places here. One that is left out has no size */
    Rect room;               /* what is in view */
    Rect whole;              /* from the top of the column to its end */
    Rect focus;              /* the focused item's row, with the texts that go under it */
    Rect picture, excerpt;   /* where the picture is here, and in the screen's own layout */
    Rect arrows[ITEM_LIMIT]; /* the line of an item that has its value */
    int text_count;
    ColumnText texts[COLUMN_TEXT_LIMIT];
} Column;

/* `listed` is the menu as the screen has laid it out. */
void column_lay_out(Column *column, const Menu *listed, const Transcript *transcript);

/* An icon that helps those who cannot read the label goes above it. */
static inline bool column_shows_icon(const MenuItem *item) {
    return item->icon != ICON_NONE && item->kind != WIDGET_ICON;
}

/* The column's `room`, with the rim that a focus ring needs. */
Rect column_view(const Column *column);

/* The part of the window for a court that stays in view, with `extra` height under it. */
Rect column_pane(const Canvas *canvas, double extra);

/* The window's safe area; or with large text, a room of its size that is out of sight. */
Rect column_backstage(const Canvas *canvas);

#endif
