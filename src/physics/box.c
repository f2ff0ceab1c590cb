#include "physics/box.h"

Box box_segment(Vec2 a, Vec2 b) {
    const Vec2 span = vec2_sub(b, a);
    return (Box){
        .center = vec2_step(a, span, 0.5),
        .half = {vec2_length(span) / 2, 0},
        .axis = vec2_unit(span),
    };
}

Vec2 box_corner(const Box *box, int corner) {
    const Vec2 local = {corner == 1 || corner == 2 ? box->half.x : -box->half.x,
                        corner >= 2 ? box->half.y : -box->half.y};
    return vec2_add(box->center, vec2_rotate(local, box->axis));
}

Bounds box_bounds(const Box *box) {
    const double c = fabs(box->axis.x);
    const double s = fabs(box->axis.y);
    const Vec2 extent = {c * box->half.x + s * box->half.y + box->radius,
                         s * box->half.x + c * box->half.y + box->radius};
    return (Bounds){vec2_sub(box->center, extent), vec2_add(box->center, extent)};
}

Gap box_gap(const Box *box, Vec2 point) {
    const Vec2 local = box_local(box, point);
    const Vec2 beyond = {fabs(local.x) - box->half.x, fabs(local.y) - box->half.y};
    double distance = real_max(beyond.x, beyond.y);
    Vec2 normal = beyond.x > beyond.y ? vec2(1, 0) : vec2(0, 1);
    if (beyond.x > 0 && beyond.y > 0) { /* nearest to a corner, not a face */
        distance = vec2_length(beyond);
        normal = vec2_unit(beyond);
    }
    normal = vec2(local.x < 0 ? -normal.x : normal.x, local.y < 0 ? -normal.y : normal.y);
    return (Gap){distance - box->radius, vec2_rotate(normal, box->axis)};
}
