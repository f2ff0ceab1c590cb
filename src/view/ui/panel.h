/* The surfaces that screens draw on: the wallpaper, cards and panels. The canvas must be in window
   units. */
#ifndef PONG_VIEW_UI_PANEL_H
#define PONG_VIEW_UI_PANEL_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define CORNER_RADIUS 10.0

/* The canvas's safe area, less a margin that grows with the window. */
Rect panel_content_area(const Canvas *canvas);

/* Fills the window, and leaves the canvas in window units. */
void panel_draw_wallpaper(Canvas *canvas);

/* Draws an opaque rounded rectangle with a border, so that text on it can be read whatever is
   behind. */
void panel_draw_card(Canvas *canvas, Rect place, Color rim);

/* The theme's panel colour with a `share` of `tint` mixed in. Panels are tinted and not
   translucent, because blending is slow in software. */
Color panel_color(const Theme *theme, Color tint, double share);

#endif
