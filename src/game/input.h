/* One player's input for one tick. Keys, controllers, scripts and bots all produce this. */
#ifndef PONG_GAME_INPUT_H
#define PONG_GAME_INPUT_H

#include "physics/vec2.h"

#include <stdbool.h>
#include <stdint.h>

enum { INPUT_FULL = 127 };

typedef struct {
    /* -INPUT_FULL (left, up) to INPUT_FULL (right, down). Aligned, an Input fits a register. */
    _Alignas(4) int8_t x;
    int8_t y;
    bool action;
} Input;

/* Converts a share of full speed, -1 to 1, to an axis value. It rounds towards zero, so that
   steering never overshoots. */
static inline int8_t input_axis(double share) {
    return (int8_t)(real_clamp(share, -1, 1) * INPUT_FULL);
}

/* The input for a share of full speed along a horizontal or vertical unit vector. */
static inline Input input_along(Vec2 axis, double share) {
    return (Input){.x = input_axis(share * axis.x), .y = input_axis(share * axis.y)};
}

static inline double input_share(int8_t axis) {
    return axis / (double)INPUT_FULL;
}

#endif
