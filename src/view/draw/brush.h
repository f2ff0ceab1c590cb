/* Paints shapes into a surface, in court units, for pictures that are painted once and cached.
   Every function keeps to the surface's clip rectangle, and returns quickly for a shape outside
   it. */
#ifndef PONG_VIEW_DRAW_BRUSH_H
#define PONG_VIEW_DRAW_BRUSH_H

#include "view/draw/raster.h"

/* The surface being painted. It is never rotated, even if the viewport is. */
typedef struct {
    SDL_Surface *surface;
    const Theme *theme;
    double scale; /* pixels per unit */
} PaintTarget;

/* How to paint a cached picture. `paint` is called with `subject`, perhaps once for each band of
   rows. */
typedef struct {
    uint64_t key; /* a hash of all that affects the picture, except the theme and the size */
    void (*paint)(const PaintTarget *target, const void *subject);
    const void *subject;
} Painter;

/* Are any rows between `top` and `bottom` inside the clip rectangle? */
bool brush_rows_visible(const PaintTarget *target, double top, double bottom);

void brush_box(const PaintTarget *target, Box box, Paint paint);

/* Covers whole pixels, so its edges are sharp. */
void brush_fill(const PaintTarget *target, Bounds area, Color color);

/* A line or ring thinner than a pixel is painted one pixel wide, and fainter. */
void brush_line(const PaintTarget *target, Vec2 from, Vec2 to, double width, Color color);
void brush_ring(const PaintTarget *target, Vec2 center, double radius, double width, Color color);

/* A spike, with smooth edges all round. */
void brush_wedge(const PaintTarget *target, Vec2 root, Vec2 tip, double width, Color color);

/* Horizontal edges are not smoothed, so that adjacent triangles leave no seam. */
void brush_triangle(const PaintTarget *target, Vec2 a, Vec2 b, Vec2 c, Color color);

/* Fills the target with one colour at its middle, fading to another at its edges. */
void brush_vignette(const PaintTarget *target, Color middle, Color edge);

/* The same, centred `level` of the way down. It darkens by `falloff.x` at the sides, and by
 * `falloff.y` times that at the top and bottom. */
void brush_pool(const PaintTarget *target, Color middle, Color edge, double level, Vec2 falloff);

/* Covers the rows from `top` to `bottom`, fading from one colour to the other. */
void brush_gradient(const PaintTarget *target, double top, double bottom, Color upper, Color lower);

/* An oval of light, which fades to nothing at `reach` from its centre. */
void brush_light(const PaintTarget *target, Vec2 center, Vec2 reach, Color color);

/* The region under a curve. */
typedef struct {
    double (*height)(const void *shape, double x); /* the curve's y at `x` */
    const void *shape;
    double highest;      /* the curve's smallest y, or less */
    Color surface, deep; /* the colours at the curve, and from `depth` below it */
    double depth;
} Terrain;

void brush_terrain(const PaintTarget *target, const Terrain *terrain);

#endif
