/* Paints on a sheet, in the units of the court. Every brush keeps to the sheet's clip rectangle,
   and costs little when its mark lies outside that. */
#ifndef PONG_VIEW_DRAW_BRUSH_H
#define PONG_VIEW_DRAW_BRUSH_H

#include "view/draw/raster.h"

/* What a picture that is kept is painted on. It is never turned, whatever the view is. */
typedef struct {
    SDL_Surface *surface;
    const Theme *theme;
    double scale; /* pixels per unit */
} PaintTarget;

typedef struct {
    uint64_t key; /* tells apart all that would be painted differently, but for theme and size */
    void (*paint)(const PaintTarget *sheet, const void *subject);
    const void *subject;
} Painter;

/* Is any of the sheet between these heights being painted? */
bool brush_rows_visible(const PaintTarget *sheet, double top, double bottom);

void brush_box(const PaintTarget *sheet, Box box, Paint paint);

/* One that is thinner than a pixel is painted fainter instead. */
void brush_line(const PaintTarget *sheet, Vec2 from, Vec2 to, double width, Color color);
void brush_ring(const PaintTarget *sheet, Vec2 center, double radius, double width, Color color);

/* A spike, with smooth edges all round. */
void brush_wedge(const PaintTarget *sheet, Vec2 root, Vec2 tip, double width, Color color);

/* Its level edges are hard, so that neighbours leave no seam. */
void brush_triangle(const PaintTarget *sheet, Vec2 a, Vec2 b, Vec2 c, Color color);

/* Covers the sheet with one colour at its middle, fading to another at its edges. */
void brush_vignette(const PaintTarget *sheet, Color middle, Color edge);

/* Covers the rows from `top` to `bottom`, fading from one colour to the other. */
void brush_gradient(const PaintTarget *sheet, double top, double bottom, Color upper, Color lower);

/* An oval of light, which fades to nothing at `reach` from its centre. */
void brush_light(const PaintTarget *sheet, Vec2 center, Vec2 reach, Color color);

/* All that lies under a line. */
typedef struct {
    double (*height)(const void *shape, double x); /* the line's y */
    const void *shape;
    double highest;      /* no y of the line is less */
    Color surface, deep; /* at the line, and from `depth` under it */
    double depth;
} Terrain;

void brush_terrain(const PaintTarget *sheet, const Terrain *land);

#endif
