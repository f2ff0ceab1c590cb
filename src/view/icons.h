/* The sign of each pickup, which differs in shape as well as in colour. */
#ifndef PONG_VIEW_ICONS_H
#define PONG_VIEW_ICONS_H

#include "view/canvas.h"

#define ICON_SIZE 48.0

void icon_draw(Canvas *canvas, PickupKind kind, Vec2 center);

#endif
