#include "view/ui/rect.h"

bool rect_contains(Rect rect, Vec2 point) {
    return point.x >= rect.min.x && point.x < rect.max.x && point.y >= rect.min.y &&
           point.y < rect.max.y;
}

bool rect_intersects(Rect a, Rect b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

Rect rect_centered(Vec2 middle, Vec2 size) {
    return (Rect){vec2_step(middle, size, -0.5), vec2_step(middle, size, 0.5)};
}

Rect rect_inset(Rect rect, double by) {
    return (Rect){vec2_add(rect.min, vec2(by, by)), vec2_sub(rect.max, vec2(by, by))};
}

Rect rect_limit_size(Rect rect, Vec2 size) {
    return rect_centered(rect_center(rect), vec2(real_min(size.x, rect_width(rect)),
                                                 real_min(size.y, rect_height(rect))));
}

Rect rect_cut_top(Rect *rest, double height) {
    const Rect strip = {rest->min, {rest->max.x, rest->min.y + height}};
    rest->min.y += height + GAP;
    return strip;
}

Rect rect_cut_bottom(Rect *rest, double height) {
    const Rect strip = {{rest->min.x, rest->max.y - height}, rest->max};
    rest->max.y -= height + GAP;
    return strip;
}

Rect rect_cut_left(Rect *rest, double width) {
    const Rect strip = {rest->min, {rest->min.x + width, rest->max.y}};
    rest->min.x += width + GAP;
    return strip;
}

Rect rect_cut_right(Rect *rest, double width) {
    const Rect strip = {{rest->max.x - width, rest->min.y}, rest->max};
    rest->max.x -= width + GAP;
    return strip;
}

Rect rect_cell(Rect rect, int columns, int rows, int index) {
    const Vec2 pitch = {(rect_width(rect) + GAP) / columns, (rect_height(rect) + GAP) / rows};
    const int row = index / columns;
    const Vec2 min = {rect.min.x + index % columns * pitch.x, rect.min.y + row * pitch.y};
    return (Rect){min, {min.x + pitch.x - GAP, min.y + pitch.y - GAP}};
}

double rect_span(int count, double size) {
    return count * (size + GAP) - GAP;
}

int rect_fit(double length, double size) {
    return (int)real_max((length + GAP) / (size + GAP), 0);
}
