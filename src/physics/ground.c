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
