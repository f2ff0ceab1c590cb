/* How a solid piece looks, whether it is painted into the backdrop or drawn over it. */
#ifndef PONG_VIEW_COURT_PIECE_STYLE_H
#define PONG_VIEW_COURT_PIECE_STYLE_H

#include "game/arena.h"
#include "view/court/looks.h"

#define PIECE_MARK_SPACING 19.0 /* between spikes or studs */
#define PIECE_MARK_HEIGHT 11.0  /* of a spike */

/* A piece as it is to be seen. */
typedef struct {
    Box box;          /* a wall of no thickness has some here */
    Color color;      /* of its rim */
    Color fill;       /* of a wide one's inside */
    double rim, glow; /* their widths */
    bool hollow;      /* its inside is darker than its rim */
    bool has_ring;    /* it has a ring in its middle */
    bool has_spikes;  /* it has spikes */
    bool has_studs;   /* it has soft studs */
    int cracks;
} PieceStyle;

/* `hits_left` matters only to a brick. */
PieceStyle piece_style_of(const Theme *theme, const ArenaLook *look, const Piece *piece,
                          int hits_left);

void piece_paint(const PaintTarget *sheet, const PieceStyle *piece);

/* How far its paint reaches beyond its box. */
double piece_style_margin(const PieceStyle *piece);

/* Mixes into a key all that its paint depends on, but for its place. */
uint64_t piece_style_key(uint64_t key, const PieceStyle *piece);

#endif
