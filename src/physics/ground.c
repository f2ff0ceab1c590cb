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

static double slope_from(const Vec2 *left) {
    return (left[1].y - left[0].y) / (left[1].x - left[0].x);
}

double ground_slope(const Ground *ground, double x) {
    return slope_from(piece_at(ground, x));
}

double ground_height(const Ground *ground, double x) {
    const Vec2 *left = piece_at(ground, x);
    return slope_from(left) * (x - left->x) + left->y;
}
