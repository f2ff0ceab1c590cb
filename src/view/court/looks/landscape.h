/* What the looks with a sky have in common. */
#ifndef PONG_VIEW_COURT_LOOKS_LANDSCAPE_H
#define PONG_VIEW_COURT_LOOKS_LANDSCAPE_H

#include "view/draw/brush.h"

/* A range of hills. */
typedef struct {
    double level, rise; /* its mean y, and how far it goes above and below that */
    double breadth;     /* about a sixth of the way from one top to the next */
    double phase;
    Color crest, foot;
} Ridge;

double landscape_ridge_height(const Ridge *ridge, double x);
void landscape_ridge(const PaintTarget *sheet, const Ridge *ridge);

/* Darkens both ends of the horizon, for paddles to be seen against. */
void landscape_dusk(const PaintTarget *sheet, Color color);

/* They fade out towards `bottom`. */
void landscape_stars(const PaintTarget *sheet, double bottom);

#endif
