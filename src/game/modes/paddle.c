#include "game/modes/paddle.h"

static const double END_ANGLE = 60 * DEGREE;   /* of a return from a paddle's very end */
static const double MOTION_ANGLE = 7 * DEGREE; /* added by a paddle at full speed */

Player paddle_at_start(const Arena *arena, int side, double size) {
    (void)arena;
    return (Player){.position = {side_x(side, PADDLE_INSET), COURT_HEIGHT / 2}, .size = size};
}

Box paddle_box(const Player *paddle) {
    return box_upright(paddle->position, vec2(0, paddle->size / 2 - PADDLE_RADIUS), PADDLE_RADIUS);
}

/* The nearest place to height `y` where a paddle is within the walls. */
static Vec2 clamp_to_walls(const Player *paddle, double y) {
    const double half = paddle->size / 2;
    return vec2(paddle->position.x, real_clamp(y, half, COURT_HEIGHT - half));
}

Vec2 paddle_plan_move(Step *step, int side, Input input) {
    const Player *paddle = &step->match->players[side];
    return clamp_to_walls(paddle, paddle->position.y + step->match->rules.paddle_speed *
                                                           input_share(input.y) * step->dt);
}

bool paddle_fit_size(const Step *step, int side, Player *resized) {
    (void)step;
    (void)side;
    resized->position = clamp_to_walls(resized, resized->position.y);
    return true;
}

Vec2 paddle_return(int side, double offset, double motion) {
    const Vec2 heading =
        trig_direction(real_clamp(offset, -1, 1) * END_ANGLE + motion * MOTION_ANGLE);
    return vec2(heading.x * side_facing(side), heading.y);
}
