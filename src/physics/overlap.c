#include "physics/overlap.h"

/* Notes how deep two cores overlap along `axis`, if that is the shallowest way out so far. */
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

/* The separating axis test: cores are apart if their shadows are, on any edge's direction. */
static Overlap rotated_cores(const Box *a, const Box *b) {
    const Vec2 axes[4] = {a->axis, vec2_perp(a->axis), b->axis, vec2_perp(b->axis)};
    const Vec2 apart = vec2_sub(a->center, b->center);
    Overlap least = {.depth = HUGE_VAL};
    for (int i = 0; i < 4; i++)
        try_axis(&least, axes[i], vec2_dot(apart, axes[i]),
                 box_half_projection(a, axes[i]) + box_half_projection(b, axes[i]));
    return least;
}

/* Cores that are apart are nearest at a corner of one, where their rounding may still meet. */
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
