/* Colours, and the two themes, each of which also comes in high contrast. */
#ifndef PONG_VIEW_DRAW_THEME_H
#define PONG_VIEW_DRAW_THEME_H

#include "game/court.h"

#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Color;

/* From 0xRRGGBB, in an initialiser. */
#define COLOR(hex)                                                                                 \
    { (hex) >> 16, (hex) >> 8 & 0xFF, (hex)&0xFF, 0xFF }

typedef struct {
    bool arcade;             /* square shapes, block digits and square tones */
    bool plain;              /* no glow and no scenery */
    bool high_contrast;      /* what must be seen is at least 7:1 against what is behind it */
    Color border;            /* beyond the court */
    Color panel, background; /* of panels, and of the darker area behind them */
    Color line, text, muted, highlight, ball;
    Color accent;       /* of the menus */
    Color sides[SIDES]; /* distinct even with colour blindness; people may choose others (kits.h) */
    Color net;
} Theme;

extern const Theme DEFAULT_THEME, ARCADE_THEME, CONTRAST_THEME, ARCADE_CONTRAST_THEME;

/* For a colour that must be seen. In high contrast it is made opaque, and light enough for any
   panel; but black, which is for what lies on a bright shape, stays black. */
Color theme_ink(const Theme *theme, Color color);

/* A side's colour, or the ball's for NOBODY. */
Color theme_side(const Theme *theme, int side);

/* From 0xRRGGBB. */
Color color_from_rgb(uint32_t rgb);

/* The same colour with its alpha multiplied by `opacity`, 0 to 1. */
Color color_fade(Color color, double opacity);

/* The same hue, darkened if need be to this relative luminance, as WCAG measures it. */
Color color_dim(Color color, double luminance);

/* From `a` at 0 to `b` at 1. */
Color color_mix(Color a, Color b, double share);

#endif
