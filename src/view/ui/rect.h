/* Rectangles in window units, and the ways of dividing them that layouts use. */
#ifndef PONG_VIEW_UI_RECT_H
#define PONG_VIEW_UI_RECT_H

#include "physics/box.h"

#include <stdbool.h>

#define TOUCH_SIZE 44.0 /* the smallest width or height that a finger can hit */
#define SMALL_TEXT 14.0 /* the smallest text that can be read on a phone */
#define GAP 8.0         /* between neighbours */

typedef Bounds Rect;

static inline double rect_width(Rect rect) {
    return rect.max.x - rect.min.x;
}

static inline double rect_height(Rect rect) {
    return rect.max.y - rect.min.y;
}

static inline Vec2 rect_center(Rect rect) {
    return vec2_scale(vec2_add(rect.min, rect.max), 0.5);
}

static inline Rect rect_moved(Rect rect, Vec2 by) {
    return (Rect){vec2_add(rect.min, by), vec2_add(rect.max, by)};
}

static inline bool rect_is_portrait(Rect rect) {
    return rect_height(rect) > rect_width(rect);
}

bool rect_contains(Rect rect, Vec2 point);
bool rect_intersects(Rect a, Rect b);

Rect rect_centered(Vec2 middle, Vec2 size);
Rect rect_inset(Rect rect, double by);

/* Shrinks `rect` about its centre until it is no larger than `size`. */
Rect rect_limit_size(Rect rect, Vec2 size);

/* Each cuts a strip off `rest` and returns it. A GAP is left between the two. */
Rect rect_cut_top(Rect *rest, double height);
Rect rect_cut_bottom(Rect *rest, double height);
Rect rect_cut_left(Rect *rest, double width);
Rect rect_cut_right(Rect *rest, double width);

/* Divides `rect` into a grid with a GAP between cells, and returns cell `index`, in reading
   order. */
Rect rect_cell(Rect rect, int columns, int rows, int index);

/* rect_span is the length of `count` cells with their gaps. rect_fit is the number of cells that
   fit into `length`. */
double rect_span(int count, double size);
int rect_fit(double length, double size);

#endif
