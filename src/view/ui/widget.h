/* How the parts of a menu look, and what a point on one means. In window units. */
#ifndef PONG_VIEW_UI_WIDGET_H
#define PONG_VIEW_UI_WIDGET_H

#include "view/draw/canvas.h"
#include "view/ui/icon.h"
#include "view/ui/rect.h"

#define TILE_RIM 3.0
#define CAPTION_HEIGHT 30.0
#define DETAIL_HEIGHT 50.0 /* of a button with room for its detail */

typedef enum {
    WIDGET_BUTTON,  /* its label, over its detail where there is room */
    WIDGET_STEPPER, /* its value, between two arrows */
    WIDGET_ROW,     /* its label, and at the right its value */
    WIDGET_ICON,    /* its icon, over its value where there is room */
    WIDGET_BARE,    /* only the ring of the focus: the screen draws the rest */
    WIDGET_TILE,    /* a frame, for the screen to draw a picture in */
    WIDGET_CARD     /* the same, over a caption: its value and detail, between two arrows */
} WidgetKind;

typedef enum { ACCENT_NONE, ACCENT_MAIN, ACCENT_LEFT, ACCENT_RIGHT } Accent;

typedef struct {
    WidgetKind kind;
    Rect place;
    const char *label;
    const char *detail; /* may be NULL */
    char value[96];
    Accent accent;
    bool steps;  /* its value has arrows */
    bool chosen; /* among its neighbours */
    Icon icon;
    bool is_hovered;
} Widget;

void widget_draw(Canvas *canvas, const Widget *widget, bool focused);

/* The part of one that steps back; the rest of it steps on. Each is at least a TOUCH_SIZE. */
Rect widget_back_part(const Widget *widget);

/* Where the picture of a tile or a card goes. It has a court's shape. */
Rect widget_picture(const Widget *widget);

#endif
