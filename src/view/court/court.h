/* Draws a Scene: the arena, the balls, the players, the pickups and the effects. The canvas must be
   in court units. */
#ifndef PONG_VIEW_COURT_COURT_H
#define PONG_VIEW_COURT_COURT_H

#include "game/pickup_kind.h"
#include "view/court/looks.h"
#include "view/court/scene.h"
#include "view/draw/canvas.h"

#define PICKUP_ICON_SIZE 48.0

Color court_pickup_color(const Theme *theme, PickupKind kind);

/* Draws a pickup's icon, upright even on a rotated court. */
void court_draw_pickup(Canvas *canvas, PickupKind kind, Vec2 center);

/* A court has two layers, so that the caller can draw the score between them. The floor has the
   backdrop and the bricks; the play has the players, the balls and the effects. */
void court_draw_floor(Canvas *canvas, const Scene *scene);
void court_draw_play(Canvas *canvas, const Scene *scene);

/* Draws arrows that drift across each wind zone in the direction that it pushes.
   court_draw_floor already does this; call it only to draw an arena without a Scene. */
void court_draw_wind(Canvas *canvas, const ArenaLook *look, const Arena *arena, double now);

#endif
