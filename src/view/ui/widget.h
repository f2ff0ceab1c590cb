/* Draws the items of a menu, and says where their parts are. The canvas must be in window units. */
#ifndef PONG_VIEW_UI_WIDGET_H
#define PONG_VIEW_UI_WIDGET_H

#include "game/person.h"
#include "view/draw/canvas.h"
#include "view/ui/icon.h"
#include "view/ui/rect.h"

#define TILE_RIM 3.0
#define CAPTION_HEIGHT 30.0
#define DETAIL_HEIGHT 50.0 /* a button this tall has room for its detail */

typedef enum {
    WIDGET_BUTTON,  /* the label, with the detail below if there is room */
    WIDGET_STEPPER, /* the value, between two arrows */
    WIDGET_ROW,     /* the label at the left, and the value at the right */
    WIDGET_ICON,    /* the icon, with the value below if there is room */
    WIDGET_BARE,    /* only the focus ring: the screen draws the rest */
    WIDGET_TILE,    /* a frame, for the screen to draw a picture in */
    WIDGET_CARD     /* a tile with a caption: the value and detail, between two arrows */
} WidgetKind;

typedef enum { ACCENT_NONE, ACCENT_MAIN, ACCENT_LEFT, ACCENT_RIGHT } Accent;

typedef struct {
    WidgetKind kind;
    Rect place;
    const char *label;
    const char *detail; /* may be NULL */
    char value[192];
    Accent accent;
    bool steps;  /* draw arrows beside the value */
    bool chosen; /* it is the selected one of a group */
    Kit kit;     /* optional: the colour of a button, in place of its accent */
    Icon icon;
    bool is_hovered;
} Widget;

void widget_draw(Canvas *canvas, const Widget *widget, bool focused);

/* The size of its label, where that has room. */
double widget_label_size(const Widget *widget);

/* The part of a widget with arrows where a click selects the previous value. A click elsewhere
   selects the next. Both parts are at least TOUCH_SIZE wide. */
Rect widget_back_part(const Widget *widget);

/* Where the picture of a tile or a card goes. It has the court's aspect ratio. */
Rect widget_picture(const Widget *widget);

/* The least width at which a stepper shows all of this value, and takes a finger on each arrow. */
double widget_stepper_width(Canvas *canvas, const char *value);

#endif
