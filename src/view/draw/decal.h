/* A decal is a small picture in several colours that moves or comes and goes, such as a brick. It
   is painted once into the sprite cache, and then copied. */
#ifndef PONG_VIEW_DRAW_DECAL_H
#define PONG_VIEW_DRAW_DECAL_H

#include "view/draw/brush.h"
#include "view/draw/canvas.h"

typedef struct {
    Painter painter; /* gets a transparent target, and paints round decal_center */
    Vec2 reach;      /* from the centre to the edges, in units */
    Color fringe;    /* the colour that its soft edges fade out in */
} Decal;

Vec2 decal_center(const PaintTarget *target);

/* Draws the decal rotated clockwise by `angle` radians. In software, a rotated decal is much
   slower. */
void decal_draw(Canvas *canvas, const Decal *decal, Vec2 center, double angle);

#endif
