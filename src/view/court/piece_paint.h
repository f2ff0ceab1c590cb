/* How a solid piece looks, whether it is painted into the backdrop or drawn over it. */
#ifndef PONG_VIEW_COURT_PIECE_PAINT_H
#define PONG_VIEW_COURT_PIECE_PAINT_H

#include "game/arena.h"
#include "view/court/looks/look.h"

void piece_paint(const Sheet *sheet, const Look *look, const Piece *piece);

/* Its main colour. */
Color piece_paint_color(const Theme *theme, const Look *look, const Piece *piece);

/* Its shape, with a wall of no thickness made visible. */
Box piece_paint_box(const Piece *piece);

/* How far its paint reaches beyond that. */
#define PIECE_GLOW 16.0

/* Mixes into a key all that its paint depends on, but for its place. */
uint64_t piece_paint_key(uint64_t key, const Piece *piece);

#endif
