/* The parts of an arena that never change, painted once into one texture. */
#ifndef PONG_VIEW_COURT_BACKDROP_H
#define PONG_VIEW_COURT_BACKDROP_H

#include "game/arena.h"
#include "view/draw/canvas.h"

/* Paints as much as the canvas's budget allows, and draws what is painted so far. `walled` is the
   Picture's field. The backdrop includes the areas that `dim_movers` sweep: see flicker.h. */
void backdrop_draw(Canvas *canvas, const Arena *arena, bool walled, const IdSet *dim_movers);

#endif
