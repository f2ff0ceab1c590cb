/* Draws the sign that a pickup's row describes. */
#ifndef PONG_VIEW_COURT_SIGNS_H
#define PONG_VIEW_COURT_SIGNS_H

#include "game/pickups/pickup.h"
#include "view/draw/canvas.h"

#define PICKUP_ICON_SIZE 48.0

Color court_pickup_color(const Theme *theme, PickupKind kind);

void court_draw_pickup(Canvas *canvas, PickupKind kind, Vec2 center);

#endif
