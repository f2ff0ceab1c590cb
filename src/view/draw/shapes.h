/* Draws shapes on a canvas, in the units of its current viewport. Smooth shapes are painted once
   for each size and angle, and cached as sprites. Fills and lines need no texture, so they suit
   shapes that are large or that change in every frame. */
#ifndef PONG_VIEW_DRAW_SHAPES_H
#define PONG_VIEW_DRAW_SHAPES_H

#include "view/draw/canvas.h"

/* Could anything within `reach` of `center` be on the court? In court units. */
bool shape_in_view(Vec2 center, double reach);

/* An axis-aligned box of outer size `size`, with round corners except in the arcade theme. */
Box shape_panel(const Canvas *canvas, Vec2 center, Vec2 size, double round);

/* A disc, or a square in the arcade theme. */
Box shape_dot(const Canvas *canvas, Vec2 center, double radius);

/* A smooth box. Each size and angle needs a sprite, so use a decal for a box that spins. */
void shape_box(Canvas *canvas, Box box, Paint paint);

/* Like shape_box, scaled by `stretch` in x and y. Every stretch uses the same sprite. */
void shape_stretched(Canvas *canvas, Box box, Paint paint, Vec2 stretch);

/* A smooth line with round ends. */
void shape_stroke(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);

/* An arrowhead about `center`, pointing along the unit vector `heading`. */
void shape_chevron(Canvas *canvas, Vec2 center, Vec2 heading, double size, Color color);

/* A spot of light that adds to what is under it. */
void shape_light(Canvas *canvas, Vec2 center, double radius, Color color);

/* An opaque rectangle with round corners; the viewport must not be rotated. It is fast at any size.
 */
void shape_round_rect(Canvas *canvas, Bounds area, double round, Color color);

/* These three have hard edges, and cost little at any size. */
void shape_fill(Canvas *canvas, Bounds area, Color color);
void shape_fill_box(Canvas *canvas, Box box, Color color);
void shape_hairline(Canvas *canvas, Vec2 from, Vec2 to, Color color);

/* Darkens the whole viewport, so that text can be read over it. */
void shape_dim_view(Canvas *canvas, double opacity);

/* A band is a line with hard edges and round ends, at least a pixel wide. */
void shape_band(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);

/* A band without the pixels of the one from `before` to `from`, so that a joint is no brighter. */
void shape_next_band(Canvas *canvas, Vec2 before, Vec2 from, Vec2 to, double width, Color color);

/* Bands from each point to the next. */
void shape_path(Canvas *canvas, const Vec2 *points, int count, double width, Color color);

/* Like shape_path and shape_band, with soft edges except in the arcade theme. */
void shape_soft_path(Canvas *canvas, const Vec2 *points, int count, double width, Color color);
void shape_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);

/* A ring with hard edges. Use it for one that is large or changes size. */
void shape_circle(Canvas *canvas, Vec2 center, double radius, double width, Color color);

/* A smooth `share` of a small circle, clockwise from the top of the screen. */
void shape_arc(Canvas *canvas, Vec2 center, double radius, double share, double width, Color color);

/* A range of numbers, which is empty when `min` is greater than `max`. */
typedef struct {
    double min, max;
} Span;

/* A coordinate moves from `start` by `step`. Narrows `shares`, a range of that move, to the part in
   which the coordinate is within `half` of 0. */
Span span_keep_within(Span shares, double start, double step, double half);

#endif
