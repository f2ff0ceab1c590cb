/* Where one set of coordinates lies in the output: the window's own, or those of a court that is
   fitted into some rectangle of it. */
#ifndef PONG_VIEW_DRAW_VIEW_H
#define PONG_VIEW_DRAW_VIEW_H

#include "game/court.h"

#include <SDL.h>

typedef struct {
    SDL_Rect area; /* in pixels; nothing is drawn outside it */
    Vec2 origin;   /* the pixel at (0, 0) */
    double scale;  /* pixels per unit */
    bool turned;   /* a quarter turn to the left: x points up, so p1 is at the bottom */
    bool flipped;  /* turned, and then mirrored: x points down, so p2 is at the bottom */
} View;

/* The largest court that fits in the middle of `room`, which is in pixels. */
View view_of_court(Bounds room, bool turned);

/* The same court in the same place, with its ends changed over. It must be turned. */
View view_flipped(View view);

/* From a position to its pixel, and back. */
Vec2 view_pixel(const View *view, Vec2 position);
Vec2 view_locate(const View *view, Vec2 pixel);

/* Which way a direction points in the output. */
Vec2 view_heading(const View *view, Vec2 direction);

/* The direction that points up in the output. */
Vec2 view_up(const View *view);

/* The same view with `pivot` where it was, but not turned: for a sign that has a right way up. */
View view_upright(const View *view, Vec2 pivot);

#endif
