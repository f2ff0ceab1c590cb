/* The parts of an arena that never change, painted once into one picture. */
#ifndef PONG_VIEW_COURT_BACKDROP_H
#define PONG_VIEW_COURT_BACKDROP_H

#include "game/arena.h"
#include "view/draw/canvas.h"

typedef struct {
    const Arena *arena;
    bool walled;      /* the ends are walls, and not goals */
    bool center_line; /* dashed */
    IdSet dim_movers; /* the areas that these sweep are painted too: see flicker.h */
} Backdrop;

/* Paints as much as the canvas's budget allows, and draws what is painted so far. */
void backdrop_draw(Canvas *canvas, Backdrop backdrop);

#endif
