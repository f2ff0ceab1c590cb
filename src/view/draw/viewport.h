/* A viewport maps a coordinate system to pixels of the output: either window units, or the units of
   a court that is fitted into a rectangle. */
#ifndef PONG_VIEW_DRAW_VIEWPORT_H
#define PONG_VIEW_DRAW_VIEWPORT_H

#include "game/court.h"

#include <SDL.h>

typedef struct {
    SDL_Rect area; /* in pixels; nothing is drawn outside it */
    Vec2 origin;   /* the pixel at (0, 0) */
    double scale;  /* pixels per unit */
    bool rotated;  /* a quarter turn to the left: x points up, so p1 is at the bottom */
    bool flipped;  /* rotated, and then mirrored: x points down, so p2 is at the bottom */
} Viewport;

/* The largest court that fits in the middle of `room`, which is in pixels. */
Viewport viewport_of_court(Bounds room, bool rotated);

/* The same court in the same place, with its ends swapped. `view` must be rotated. */
Viewport viewport_flipped(Viewport view);

/* From a position to its pixel, and back. */
Vec2 viewport_to_pixel(const Viewport *view, Vec2 position);
Vec2 viewport_from_pixel(const Viewport *view, Vec2 pixel);

/* A viewport's area, in the units of `window`. */
Bounds viewport_place_in(const Viewport *view, const Viewport *window);

/* What a viewport shows, in its own units. */
Bounds viewport_visible(const Viewport *view);

/* Which way a direction points in the output. */
Vec2 viewport_direction(const Viewport *view, Vec2 direction);

/* The direction that points up in the output. */
Vec2 viewport_up(const Viewport *view);

/* An unrotated viewport that leaves `pivot` at the same pixel, for drawing an icon upright. */
Viewport viewport_upright(const Viewport *view, Vec2 pivot);

#endif
