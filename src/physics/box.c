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

/* Stores the overlap of two cores along `axis` in `*least`, if it is the smallest so far. */
static void try_axis(Overlap *least, Vec2 axis, double apart, double extents) {
    const double depth = extents - fabs(apart);
    if (depth < least->depth) {
        least->depth = depth;
        least->normal = apart < 0 ? vec2_scale(axis, -1) : axis;
    }
}

/* Upright cores overlap when, on both axes, their centres are within their half-sizes added. */
static Overlap upright_cores(const Box *a, const Box *b) {
    Overlap least = {.depth = HUGE_VAL};
    try_axis(&least, vec2(1, 0), a->center.x - b->center.x, a->half.x + b->half.x);
    try_axis(&least, vec2(0, 1), a->center.y - b->center.y, a->half.y + b->half.y);
    return least;
}

double box_half_projection(const Box *box, Vec2 axis) {
    return box->half.x * fabs(vec2_dot(box->axis, axis)) +
           box->half.y * fabs(vec2_cross(box->axis, axis));
}

/* The separating axis test: two cores are apart if their projections on the direction of any edge
   are apart. */
static Overlap rotated_cores(const Box *a, const Box *b) {
    const Vec2 axes[4] = {a->axis, vec2_perp(a->axis), b->axis, vec2_perp(b->axis)};
    const Vec2 apart = vec2_sub(a->center, b->center);
    Overlap least = {.depth = HUGE_VAL};
    for (int i = 0; i < 4; i++)
        try_axis(&least, axes[i], vec2_dot(apart, axes[i]),
                 box_half_projection(a, axes[i]) + box_half_projection(b, axes[i]));
    return least;
}

/* Two cores that do not touch are nearest at a corner of one of them. The rounded outlines may
   still overlap there. */
static Overlap nearest_corner(const Box *a, const Box *b) {
    Overlap most = {.depth = -HUGE_VAL};
    for (int i = 0; i < 4; i++) {
        const Gap from_b = box_gap(b, box_corner(a, i));
        const Gap from_a = box_gap(a, box_corner(b, i));
        if (a->radius - from_b.distance > most.depth)
            most = (Overlap){.normal = from_b.normal, .depth = a->radius - from_b.distance};
        if (b->radius - from_a.distance > most.depth)
            most = (Overlap){.normal = vec2_scale(from_a.normal, -1),
                             .depth = b->radius - from_a.distance};
    }
    return most;
}

Overlap box_overlap_cores(const Box *a, const Box *b) {
    return a->axis.y == 0 && b->axis.y == 0 ? upright_cores(a, b) : rotated_cores(a, b);
}

bool box_overlap(const Box *a, const Box *b, Overlap *overlap) {
    const double rounding = a->radius + b->radius;
    Overlap found = box_overlap_cores(a, b);
    if (found.depth < -rounding)
        return false;
    if (found.depth >= 0)
        found.depth += rounding;
    else
        found = nearest_corner(a, b);
    if (found.depth < 0)
        return false;
    const Gap gap = box_gap(b, a->center);
    found.point = vec2_step(a->center, gap.normal, -gap.distance);
    *overlap = found;
    return true;
}
