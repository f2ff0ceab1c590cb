/* The colours and manner of a look. */
#ifndef PONG_VIEW_DRAW_THEME_H
#define PONG_VIEW_DRAW_THEME_H

#include "config/options.h"

typedef struct {
    uint8_t r, g, b, a;
} Color;

typedef struct {
    bool arcade;        /* square shapes, block digits, square tones, and no glow */
    Color border;       /* beyond the court */
    Color middle, edge; /* the floor fades from one to the other */
    Color line, text, quiet, highlight, ball;
    Color sides[SIDES]; /* told apart by more than red against green */
    Color obstacle, zone, ground, earth, net;
    Color pickups[PICKUP_KINDS];
} Theme;

const Theme *theme_get(ThemeId id);

/* A side's colour, or the ball's for NOBODY. */
Color theme_side(const Theme *theme, int side);

/* The same colour with its alpha multiplied by `opacity`, 0 to 1. */
Color color_fade(Color color, double opacity);

/* From `a` at 0 to `b` at 1. */
Color color_mix(Color a, Color b, double share);

#endif
