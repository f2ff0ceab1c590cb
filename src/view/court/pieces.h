/* Draws the pieces that are not in the backdrop, because play moves or breaks them. */
#ifndef PONG_VIEW_COURT_PIECES_H
#define PONG_VIEW_COURT_PIECES_H

#include "game/picture.h"
#include "view/draw/canvas.h"

void pieces_draw_bricks(Canvas *canvas, const Arena *arena, const Picture *picture);

/* The sliders and the spinners, but for those that are `dim`: see flicker.h. */
void pieces_draw_moving(Canvas *canvas, const Arena *arena, const Picture *picture,
                        const IdSet *dim);

/* Those that are, in a match shown at `rate` times its speed. Draw them straight onto the backdrop,
   which has the areas that they sweep. The faster one is, the more it fades into its area. */
void pieces_draw_dim(Canvas *canvas, const Arena *arena, const Picture *picture, const IdSet *dim,
                     double rate);

/* Every box and circle, whole and where it starts. Those that are `flat` need no painting. */
void pieces_draw_at_rest(Canvas *canvas, const Arena *arena, const bool flat[PIECE_LIMIT]);

#endif
