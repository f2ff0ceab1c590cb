/* The sign of each pickup, which differs in shape as well as in colour. */
#ifndef PONG_VIEW_COURT_SIGNS_H
#define PONG_VIEW_COURT_SIGNS_H

#include "view/draw/canvas.h"

#define SIGN_SIZE 48.0

void sign_draw(Canvas *canvas, PickupKind kind, Vec2 center);

#endif
