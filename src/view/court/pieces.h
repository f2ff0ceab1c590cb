/* Draws the pieces that move or break, and so cannot be part of the backdrop. */
#ifndef PONG_VIEW_COURT_PIECES_H
#define PONG_VIEW_COURT_PIECES_H

#include "game/picture.h"
#include "view/draw/canvas.h"

void pieces_draw_bricks(Canvas *canvas, const Arena *arena, const Picture *picture);

/* Draws the sliders and spinners, except those in `dim`: see flicker.h. */
void pieces_draw_moving(Canvas *canvas, const Arena *arena, const Picture *picture,
                        const IdSet *dim);

/* Draws the sliders and spinners in `dim`, at playback speed `rate`. Call it straight after
   backdrop_draw, which paints the areas that they sweep. The faster a piece is, the more it fades
   into its area. */
void pieces_draw_dim(Canvas *canvas, const Arena *arena, const Picture *picture, const IdSet *dim,
                     double rate);

/* Draws every box and circle unbroken, at its starting position. A piece marked in `flat` is a
   plain fill, which needs no new texture. A close-up is a view of only part of the court. */
void pieces_draw_at_rest(Canvas *canvas, const Arena *arena, const bool flat[PIECE_LIMIT],
                         bool is_close_up);

#endif
