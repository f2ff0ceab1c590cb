/* How a solid piece looks, whether it is painted into the backdrop or drawn over it. */
#ifndef PONG_VIEW_COURT_PIECE_PAINT_H
#define PONG_VIEW_COURT_PIECE_PAINT_H

#include "game/arena.h"
#include "view/court/looks/look.h"

#define PIECE_MARK_SPACING 19.0 /* between spikes or studs */
#define PIECE_MARK_HEIGHT 11.0  /* of a spike */

/* A piece as it is to be seen. */
typedef struct {
    Box box;          /* a wall of no thickness has some here */
    Color color;      /* of its rim */
    Color fill;       /* of a wide one's inside */
    double rim, glow; /* their widths */
    bool hollow;      /* its inside is darker than its rim */
    bool eyed;        /* it has a ring in its middle */
    bool lively;      /* it has spikes */
    bool dead;        /* it has soft studs */
    int cracks;
} PiecePaint;

/* `hits_left` matters only to a brick. */
PiecePaint piece_paint_of(const Theme *theme, const Look *look, const Piece *piece, int hits_left);

void piece_paint(const Sheet *sheet, const PiecePaint *piece);

/* How far its paint reaches beyond its box. */
double piece_paint_margin(const PiecePaint *piece);

/* Mixes into a key all that its paint depends on, but for its place. */
uint64_t piece_paint_key(uint64_t key, const PiecePaint *piece);

#endif
