/* All of an arena that never moves, painted once into one texture. */
#ifndef PONG_VIEW_BACKDROP_H
#define PONG_VIEW_BACKDROP_H

#include "view/canvas.h"

void backdrop_draw(Canvas *canvas, const Arena *arena, bool closed);

/* How a piece is painted. `box` gets its shape, with a wall of no thickness made visible. */
Paint backdrop_piece_paint(const Theme *theme, const Arena *arena, const Piece *piece, Box *box);

#endif
