#include "game/player.h"

#include "game/runner.h"
#include "game/runner_move.h"
#include "game/runner_room.h"

static const double END_ANGLE = 60 * DEGREE;   /* of a return from a paddle's very end */
static const double MOTION_ANGLE = 7 * DEGREE; /* added by a paddle at full speed */

static const double GROW_RATE = 400; /* units of size per second */

/* A player grows only while every ball would stay this far off, so that it is never shut in. */
static const double GROWING_ROOM = 2;

Player player_at_start(const Arena *arena, int side, double size) {
    Player player = {.position = {side_x(side, PADDLE_INSET), COURT_HEIGHT / 2}, .size = size};
    if (arena->mode == MODE_VOLLEY) {
        player.position.x = side_x(side, RUNNER_INSET);
        player.position.y = runner_standing_y(&player, arena, player.position.x);
        player.footing = FOOTING_GROUND;
    }
    return player;
}

Box player_box(const Player *player, Mode mode) {
    if (mode == MODE_VOLLEY)
        return runner_box(player);
    return box_upright(player->position, vec2(0, player->size / 2 - PADDLE_RADIUS), PADDLE_RADIUS);
}

/* The nearest place to `position` where a paddle is within the walls. */
static Vec2 paddle_confine(const Player *player, Vec2 position) {
    const double half = player->size / 2;
    return vec2(position.x, real_clamp(position.y, half, COURT_HEIGHT - half));
}

Vec2 player_plan(Step *step, int side) {
    const Player *player = &step->match->players[side];
    const Input input = player->stun_left > 0 ? (Input){0} : step->inputs[side];
    Vec2 target = player->position;
    if (step->arena->mode == MODE_VOLLEY) {
        target = runner_plan(step, side, input);
    } else {
        target.y += step->match->rules.paddle_speed * input_share(input.y) * step->dt;
        target = paddle_confine(player, target);
    }
    const Vec2 move = vec2_sub(target, player->position);
    step->world.bodies[side].velocity = vec2(move.x / step->dt, move.y / step->dt);
    return target;
}

void player_arrive(Step *step, int side, Vec2 target) {
    if (body_moves(&step->world.bodies[side]))
        step->match->players[side].position = target;
    if (step->arena->mode == MODE_VOLLEY)
        runner_arrive(step, side);
}

void player_grow(const Step *step, int side, double size) {
    Match *match = step->match;
    if (match->players[side].size == size)
        return;
    const Mode mode = step->arena->mode;
    Player resized = match->players[side];
    const double height = player_box(&resized, mode).radius;
    const double change = GROW_RATE * step->dt;
    resized.size = real_clamp(size, resized.size - change, resized.size + change);
    if (mode == MODE_VOLLEY) {
        resized.position.y -= runner_box(&resized).radius - height; /* the feet stay put */
        const Vec2 free = resized.position;
        resized.position = runner_confine(&resized, step->arena, side, free);
        const Box box = runner_box(&resized);
        const Groups solids = match->pairs.against[GROUP_PLAYER] & group_bit(GROUP_SOLID);
        /* The end of its half may move it over, but not up a cliff. */
        if (free.y - resized.position.y > change ||
            !runner_fits(&box, &step->world, solids, step->dt))
            return;
    } else {
        resized.position = paddle_confine(&resized, resized.position);
    }

    const Box box = player_box(&resized, mode);
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live && box_gap(&box, ball->position).distance < BALL_RADIUS + GROWING_ROOM)
            return;
    }
    match->players[side] = resized;
}

Input player_steer(const Match *match, Mode mode, int side, double target) {
    const Vec2 position = match->players[side].position;
    if (mode == MODE_VOLLEY)
        return (Input){.x = input_axis((target - position.x) / (runner_speed(match) * TICK))};
    return (Input){.y = input_axis((target - position.y) / (match->rules.paddle_speed * TICK))};
}

Vec2 paddle_return(int side, double offset, double motion) {
    const Vec2 heading =
        trig_direction(real_clamp(offset, -1, 1) * END_ANGLE + motion * MOTION_ANGLE);
    return vec2(heading.x * side_facing(side), heading.y);
}
