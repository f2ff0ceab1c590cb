#include "game/player.h"

/* A player grows only if every ball would stay this far away, so that growing never traps a
   ball. */
static const double GROWING_ROOM = 2;

Vec2 player_plan_move(Step *step, int player) {
    const Player *self = &step->match->players[player];
    Input input = self->stun_left > 0 ? (Input){0} : step->inputs[player];
    if (step->rule_set->take_input)
        input = step->rule_set->take_input(step, player, input);
    const Vec2 target = step->arena->mode->plan_move(step, player, input);
    const Vec2 move = vec2_sub(target, self->position);
    if (move.x != 0 || move.y != 0)
        step_player_body(step, player)->velocity = vec2(move.x / step->dt, move.y / step->dt);
    return target;
}

void player_resize(const Step *step, int player, double scale) {
    Match *match = step->match;
    const Mode *mode = step->arena->mode;
    const double size =
        real_min(match->rules.paddle_size[player_side(player)] * scale, COURT_HEIGHT);
    if (match->players[player].size == size)
        return;
    Player resized = match->players[player];
    const double change = PLAYER_GROW_RATE * step->dt;
    resized.size = real_clamp(size, resized.size - change, resized.size + change);
    if (!mode->fit_size(step, player, &resized))
        return;
    const Box box = mode->box(&resized);
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live &&
            box_gap(&box, ball->position).distance < step->arena->ball_radius + GROWING_ROOM)
            return;
    }
    match->players[player] = resized;
}

Input player_steer(const Match *match, const Mode *mode, int player, double target) {
    const double place = vec2_dot(match->players[player].position, mode->axis);
    return input_along(mode->axis,
                       (target - place) / (match->rules.paddle_speed * mode->speed_share * TICK));
}
