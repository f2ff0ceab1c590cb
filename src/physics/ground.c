#include "physics/ground.h"

#include "physics/sweep.h"

#include <assert.h>

/* The left end of the piece under `x`. */
static const Vec2 *piece_at(const Ground *ground, double x) {
    assert(ground->count >= 2);
    int low = 0;
    int high = ground->count - 1;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (ground->points[middle].x <= x)
            low = middle;
        else
            high = middle;
    }
    return &ground->points[low];
}

double ground_height(const Ground *ground, double x) {
    const Vec2 *left = piece_at(ground, x);
    const double slope = (left[1].y - left[0].y) / (left[1].x - left[0].x);
    return slope * (x - left->x) + left->y;
}

static bool is_steep(const Vec2 *left) {
    return 4 * fabs(left[1].y - left[0].y) > left[1].x - left[0].x;
}

/* The y of the centre of a body at `x` that rests on the piece that starts at `left`. Returns
   HUGE_VAL if the body is too far to one side to touch that piece. */
static double resting_y(const Vec2 *left, const Box *body, double x) {
    const Vec2 along = vec2_unit(vec2_sub(left[1], left[0]));
    const double uphill = along.y < 0 ? 1 : -1;
    /* The body touches where its outline is parallel to the piece, or else at the piece's end. */
    const double tangent_x = x + uphill * body->half.x - along.y * body->radius;
    const double touch_x = real_clamp(tangent_x, left[0].x, left[1].x);
    const double aside = real_max(fabs(touch_x - x) - body->half.x, 0);
    if (aside > body->radius)
        return HUGE_VAL;
    return left->y + (touch_x - left->x) * along.y / along.x -
           sqrt(body->radius * body->radius - aside * aside);
}

double ground_standing_y(const Ground *ground, const Box *body, double x) {
    const double reach = body->half.x + body->radius;
    const Vec2 *last = ground->points + ground->count - 1;
    double y = ground_height(ground, x) - body->radius;
    for (const Vec2 *left = piece_at(ground, x - reach); left < last && left->x < x + reach;
         left++) {
        if (is_steep(left))
            y = real_min(y, resting_y(left, body, x));
    }
    return y;
}

bool ground_cuts_crest(const Ground *ground, const Box *body, Vec2 target, double depth) {
    const Vec2 way = vec2_sub(target, body->center);
    const double reach = body->half.x + body->radius;
    const double left = real_min(body->center.x, target.x);
    const double right = real_max(body->center.x, target.x);
    const Box inner = box_upright(body->center, body->half, body->radius - depth);
    const Vec2 *last = ground->points + ground->count - 1;
    for (const Vec2 *point = piece_at(ground, left - reach);
         point <= last && point->x < right + reach; point++) {
        if (point->x > left && point->x < right &&
            inner.center.y + inner.radius + way.y * (point->x - inner.center.x) / way.x > point->y)
            return true;
        /* Relative to the body, the corner is a point that moves the opposite way. */
        const Ball corner = {*point, vec2_scale(way, -1), 0};
        Impact impact;
        if (((point < last && is_steep(point)) ||
             (point > ground->points && is_steep(point - 1))) &&
            sweep_box(&corner, &inner, 1, &impact))
            return true;
    }
    return false;
}
