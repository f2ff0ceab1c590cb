/* Draws straight into the software renderer's pixels. SDL's general blitters take several times as
   long to tint, add or rotate an image, and SDL cannot tell which parts of a frame were drawn on.

   Every function keeps to `clip`, and marks the tiles that it draws on, so that the next
   frame need restore only those. Images are ARGB8888. */
#ifndef PONG_VIEW_DRAW_FRAMEBUFFER_H
#define PONG_VIEW_DRAW_FRAMEBUFFER_H

#include "view/draw/packed_image.h"
#include "view/draw/raster.h"

#include <SDL.h>

enum { TILES_ACROSS = 128 };

typedef struct {
    SDL_Surface *surface; /* not owned; NULL if SDL does the drawing */
    SDL_Rect clip;        /* inside the surface */
    SDL_Point tile_shift; /* a tile's sides, as powers of two */
    SDL_Point overhang;   /* how far the first tile reaches past the top left of the surface */
    bool marked[TILES_ACROSS][TILES_ACROSS]; /* by row and column */
} Framebuffer;

/* Is this a surface whose pixels these functions can draw? It may be NULL. */
bool framebuffer_supports(const SDL_Surface *surface);

/* Call it before drawing, and again whenever the surface has changed. */
void framebuffer_set_clip(Framebuffer *frame, SDL_Rect clip);

/* Unmarks every tile. The tiles are lined up with a packed image whose top left is at `corner`, so
   that restoring them copies only whole squares of it. */
void framebuffer_clear_marks(Framebuffer *frame, SDL_Point corner);

/* Marks an area as drawn on, and returns the part of it that is inside the clip. */
SDL_Rect framebuffer_mark(Framebuffer *frame, SDL_Rect area);

void framebuffer_fill(Framebuffer *frame, SDL_Rect area, Color color);

/* Fills a range of x in each of `count` rows, from `top` down. Ranges may be empty, but `top`
   must not be negative. */
void framebuffer_fill_rows(Framebuffer *frame, const PixelRange *rows, int top, int count,
                           Color color);

/* Copies an image to `place`, but only into the tiles that are marked. */
void framebuffer_restore(Framebuffer *frame, const PackedImage *image, SDL_Rect place);

/* Draws `part` of an image, with the whole image's top left at `corner`. `color` tints it, and its
   alpha fades it. The image must be white, unless `color` is white and `mode` does not add. */
void framebuffer_blend(Framebuffer *frame, const SDL_Surface *image, SDL_Rect part,
                       SDL_Point corner, Color color, SDL_BlendMode mode);

/* Likewise draws a whole image, stretched to fill `place` and rotated about its centre by `angle`
   radians. The image's outermost pixels must be clear. */
void framebuffer_blend_rotated(Framebuffer *frame, const SDL_Surface *image, SDL_FRect place,
                               double angle, Color color);

#endif
