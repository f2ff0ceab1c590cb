#include "physics/vec2.h"

#include <stdint.h>

static int64_t nearest_integer(double value) {
    return (int64_t)(value < 0 ? value - 0.5 : value + 0.5);
}

/* Taylor series. For |x| up to pi/4 the first term left out is below 1e-16. */
static Vec2 small_direction(double x) {
    static const Vec2 terms[] = {
        {1.0 / 20922789888000, -1.0 / 1307674368000},
        {-1.0 / 87178291200, 1.0 / 6227020800},
        {1.0 / 479001600, -1.0 / 39916800},
        {-1.0 / 3628800, 1.0 / 362880},
        {1.0 / 40320, -1.0 / 5040},
        {-1.0 / 720, 1.0 / 120},
        {1.0 / 24, -1.0 / 6},
        {-1.0 / 2, 1},
    };
    const double square = x * x;
    Vec2 sum = terms[0];
    for (unsigned i = 1; i < sizeof terms / sizeof *terms; i++)
        sum = vec2_step(terms[i], sum, square);
    return vec2(1 + sum.x * square, sum.y * x);
}

Vec2 trig_direction(double angle) {
    const int64_t quarters = nearest_integer(angle * (2 / PI));
    const Vec2 rest = small_direction(angle - (double)quarters * (PI / 2));
    switch ((uint64_t)quarters % 4) {
    case 0:
        return rest;
    case 1:
        return vec2(-rest.y, rest.x);
    case 2:
        return vec2(-rest.x, -rest.y);
    default:
        return vec2(rest.y, -rest.x);
    }
}

double trig_wrap(double angle) {
    return fabs(angle) <= PI ? angle : angle - (double)nearest_integer(angle / (2 * PI)) * (2 * PI);
}
