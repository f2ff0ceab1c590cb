/* Paints smooth shapes into pixels, from each pixel's distance to the shape. SDL's own primitives
   have hard edges, so shapes are painted once here and then drawn as textures. */
#ifndef PONG_VIEW_DRAW_RASTER_H
#define PONG_VIEW_DRAW_RASTER_H

#include "view/draw/theme.h"

#include <SDL.h>

/* From `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} PixelRange;

typedef struct {
    Color color;
    double glow;    /* how far a halo reaches, or 0 */
    double stroke;  /* the width of an outline, or 0 to fill */
    double feather; /* extra softness of the edge, beyond one pixel */
} Paint;

/* A surface in the one format that these functions paint: ARGB8888. NULL on failure. */
SDL_Surface *raster_surface(int width, int height);

/* A surface's pixels start at the first row of its clip rectangle. That lets a large picture be
   painted a band at a time, with memory for only one band. */
static inline uint32_t *raster_row(const SDL_Surface *surface, int y) {
    return (uint32_t *)surface->pixels +
           (ptrdiff_t)(y - surface->clip_rect.y) * (surface->pitch / 4);
}

static inline uint32_t raster_pack(int r, int g, int b, int a) {
    return (uint32_t)a << 24 | (uint32_t)r << 16 | (uint32_t)g << 8 | (uint32_t)b;
}

/* Returns a new surface with the rows from `top` up to `bottom`, rotated a quarter turn to the
   left. If `flipped`, it is also mirrored top to bottom. */
SDL_Surface *raster_rotated(const SDL_Surface *surface, int top, int bottom, bool flipped);

/* Paints a box, within the surface's clip rectangle. The box and the paint are in pixels. */
void raster_box(SDL_Surface *surface, const Box *box, Paint paint);

/* Blurs the alpha channel over about `radius` pixels each way. */
void raster_blur(SDL_Surface *surface, int radius);

/* The bounds of the pixels that are not transparent, plus one pixel for filtering. In software, a
   transparent pixel takes as long to draw as any other. */
SDL_Rect raster_visible_rect(const SDL_Surface *surface);

/* Takes a surface, and returns it without the rows above and below that. `top` gets how many went
   from above. */
SDL_Surface *raster_trim_rows(SDL_Surface *surface, int *top);

#endif
