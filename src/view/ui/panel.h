/* What screens are made on: the wallpaper, cards, and the margin round them. In window units. */
#ifndef PONG_VIEW_UI_PANEL_H
#define PONG_VIEW_UI_PANEL_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

#define CORNER_RADIUS 10.0

/* The safe area, less a margin that suits its size. */
Rect panel_content_area(const Canvas *canvas);

/* Fills the window, and leaves the canvas in window units. */
void panel_draw_wallpaper(Canvas *canvas);

/* An opaque plate with a rim, on which text can be read whatever is behind it. */
void panel_draw_card(Canvas *canvas, Rect place, Color rim);

/* The colour of a plate with a `share` of `tint` in it. Plates are opaque, which is far cheaper. */
Color panel_color(const Theme *theme, Color tint, double share);

#endif
