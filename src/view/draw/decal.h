/* A small picture in several colours that moves or comes and goes, such as a brick. It is painted
   once, and after that costs one copy. */
#ifndef PONG_VIEW_DRAW_DECAL_H
#define PONG_VIEW_DRAW_DECAL_H

#include "view/draw/brush.h"
#include "view/draw/canvas.h"

typedef struct {
    Painter painter; /* its sheet is clear, and has the decal's centre at decal_center */
    Vec2 reach;      /* from that centre to its edges, in units */
    Color fringe;    /* the colour that its soft edges fade out in */
} Decal;

Vec2 decal_center(const PaintTarget *sheet);

/* It is turned clockwise by `angle` radians. In software, any angle but 0 costs as much as the
   square that it sweeps. */
void decal_draw(Canvas *canvas, const Decal *decal, Vec2 center, double angle);

#endif
