/* All of an arena that never changes, painted once into one texture. */
#ifndef PONG_VIEW_COURT_BACKDROP_H
#define PONG_VIEW_COURT_BACKDROP_H

#include "game/arena.h"
#include "view/draw/canvas.h"

/* Paints as much as the canvas's budget allows, and draws what there is so far. `walled` is as in
   a Picture. The areas that `dim_movers` sweep are part of it: see flicker.h. */
void backdrop_draw(Canvas *canvas, const Arena *arena, bool walled, const IdSet *dim_movers);

#endif
