/* Draws the court and everything that is played with. */
#ifndef PONG_VIEW_COURT_COURT_H
#define PONG_VIEW_COURT_COURT_H

#include "game/pickup_kind.h"
#include "view/court/looks.h"
#include "view/court/scene.h"
#include "view/draw/canvas.h"

/* Draws a ball: a small one is a dot of light, and a large one has seams and rolls. */

/* Draws the sign that a pickup's row describes. */

#define PICKUP_ICON_SIZE 48.0

Color court_pickup_color(const Theme *theme, PickupKind kind);

void court_draw_pickup(Canvas *canvas, PickupKind kind, Vec2 center);

/* What lies under the score, and then what moves over it. */
void court_draw_floor(Canvas *canvas, const Scene *scene);
void court_draw_play(Canvas *canvas, const Scene *scene);

/* Arrows drift across each zone, the way that it pushes. */
void court_draw_wind(Canvas *canvas, const ArenaLook *look, const Arena *arena, double now);

#endif
