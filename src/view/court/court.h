/* Draws the court and everything that is played with. */
#ifndef PONG_VIEW_COURT_COURT_H
#define PONG_VIEW_COURT_COURT_H

#include "view/court/looks/look.h"
#include "view/court/scene.h"

/* What lies under the score, and then what moves over it. */
void court_draw_floor(Canvas *canvas, const Scene *scene);
void court_draw_play(Canvas *canvas, const Scene *scene);

/* Arrows drift across each zone, the way that it pushes. */
void court_draw_wind(Canvas *canvas, const ArenaLook *look, const Arena *arena, double now);

#endif
