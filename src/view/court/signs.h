/* Draws the sign that a pickup's row describes. */
#ifndef PONG_VIEW_COURT_SIGNS_H
#define PONG_VIEW_COURT_SIGNS_H

#include "game/pickups/pickup.h"
#include "view/draw/canvas.h"

#define SIGN_SIZE 48.0

Color sign_color(const Theme *theme, PickupKind kind);

void sign_draw(Canvas *canvas, PickupKind kind, Vec2 center);

#endif
