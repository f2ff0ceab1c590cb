/* Shapes on a canvas, measured in the units of its view. */
#ifndef PONG_VIEW_DRAW_SHAPES_H
#define PONG_VIEW_DRAW_SHAPES_H

#include "view/draw/canvas.h"

/* Could anything within `reach` of `center` be seen? */
bool shape_in_view(Vec2 center, double reach);

/* An upright box by its outer size, with round corners unless the theme is square. */
Box shape_panel(const Canvas *canvas, Vec2 center, Vec2 size, double round);

/* A disc, or a square if the theme is square. */
Box shape_dot(const Canvas *canvas, Vec2 center, double radius);

/* A smooth box. Each size and angle is painted once, so use a decal for one that spins. */
void shape_box(Canvas *canvas, Box box, Paint paint);

/* The same, made `stretch` times as wide and as tall. One painting serves every stretch. */
void shape_stretched(Canvas *canvas, Box box, Paint paint, Vec2 stretch);

/* A smooth line with round ends. */
void shape_stroke(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);

/* An arrowhead about `center`, pointing along the unit vector `heading`. */
void shape_chevron(Canvas *canvas, Vec2 center, Vec2 heading, double size, Color color);

/* A spot of light that adds to what is under it. */
void shape_light(Canvas *canvas, Vec2 center, double radius, Color color);

/* An opaque rectangle with round corners, in a view that is not turned. It is cheap at any size,
   so long as its colour is steady. */
void shape_round_rect(Canvas *canvas, Bounds area, double round, Color color);

/* These three have hard edges, and cost little at any size. */
void shape_fill(Canvas *canvas, Bounds area, Color color);
void shape_fill_box(Canvas *canvas, Box box, Color color);
void shape_hairline(Canvas *canvas, Vec2 from, Vec2 to, Color color);

/* Darkens the whole view, to put words in front of it. */
void shape_dim_view(Canvas *canvas, double opacity);

/* Lines and arcs that may be long, and different in every frame. They need no texture, and cost
   only the pixels that they cover. Lengths are in the units of the canvas's view. */

/* A line with cut ends, at least a pixel wide. Those that follow on do not overlap. */
void shape_band(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);

/* The same with softened edges, unless the theme is square. */
void shape_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);

/* A circle of bands: for a large one, or one that is soon gone. */
void shape_circle(Canvas *canvas, Vec2 center, double radius, double width, Color color);

/* A smooth `share` of a small circle, clockwise from the top of the screen. */
void shape_arc(Canvas *canvas, Vec2 center, double radius, double share, double width, Color color);

#endif
