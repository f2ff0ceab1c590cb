#include "physics/ground.h"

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

double ground_crest(const Ground *ground, Vec2 a, Vec2 b) {
    const double left = real_min(a.x, b.x);
    const double right = real_max(a.x, b.x);
    const Vec2 *end = ground->points + ground->count;
    double crest = 0;
    for (const Vec2 *point = piece_at(ground, left); point < end && point->x < right; point++) {
        if (point->x > left)
            crest = real_max(crest, a.y + (b.y - a.y) * (point->x - a.x) / (b.x - a.x) - point->y);
    }
    return crest;
}
