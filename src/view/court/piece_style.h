/* How a solid piece looks, whether it is painted into the backdrop or drawn over it. Its marks are
   the spikes or studs round its edge. */
#ifndef PONG_VIEW_COURT_PIECE_STYLE_H
#define PONG_VIEW_COURT_PIECE_STYLE_H

#include "game/arena.h"
#include "view/court/looks.h"

#define PIECE_MARK_SPACING 19.0 /* between spikes or studs */
#define PIECE_MARK_HEIGHT 11.0  /* of a spike */

typedef struct {
    Box box;          /* as drawn: a wall with no thickness is given some */
    Color color;      /* of its rim */
    Color fill;       /* the colour inside the rim */
    double rim, glow; /* their widths */
    bool hollow;      /* its inside is darker than its rim */
    bool has_ring;    /* in its middle */
    bool has_spikes;  /* it speeds the ball up */
    bool has_studs;   /* it slows the ball down */
    int cracks;
} PieceStyle;

/* `hits_left` matters only to a brick. */
PieceStyle piece_style_of(const Theme *theme, const ArenaLook *look, const Piece *piece,
                          int hits_left);

void piece_paint(const PaintTarget *target, const PieceStyle *piece);

/* How far the glow and the marks reach beyond the piece's box. */
double piece_style_margin(const PieceStyle *piece);

/* Mixes into `key` everything that affects the piece's look, except its position. */
uint64_t piece_style_key(uint64_t key, const PieceStyle *piece);

#endif
