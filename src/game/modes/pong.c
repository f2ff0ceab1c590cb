/* Pong: two paddles, and a goal behind each. */
#include "game/bots/paddle_tactics.h"
#include "game/modes/paddle.h"
#include "game/modes/player_hit.h"

static void begin(Match *match, const Arena *arena) {
    (void)arena;
    pairs_register(&match->pairs, GROUP_BALL, match->rules.closed ? GROUP_END_WALL : GROUP_GOAL);
}

/* Never quite level, so that standing still does not return it for ever. */
static double serve_angle(Random *random) {
    const double angle = random_between(random, 6, 28);
    return random_below(random, 2) ? angle : -angle;
}

static double pickup_height(const Arena *arena, int side, double share) {
    (void)arena;
    (void)side;
    return 100 + share * (COURT_HEIGHT - 200);
}

static void hit_paddle(PlayerHit *hit) {
    const double facing = side_facing(hit->side);
    if (hit->normal.x * facing < FRONT_NORMAL || hit->velocity.x * facing >= 0)
        return;
    const double offset = hit->offset.y / (hit->match->players[hit->side].size / 2);
    const double motion = hit->motion.y / hit->match->rules.paddle_speed;
    player_hit_return(hit);
    hit->velocity = vec2_scale(paddle_return(hit->side, offset, motion), hit->ball->pace);
    hit->aimed = true;
}

const Mode PONG_MODE = {
    .id = MODE_PONG,
    .name = "pong",
    .serve = {COURT_WIDTH / 2, COURT_HEIGHT / 2},
    .clearance_size = COURT_HEIGHT,
    .clearance_name = "paddle lane",
    .axis = {0, 1},
    .speed_share = 1,
    .player_at_start = paddle_at_start,
    .box = paddle_box,
    .fit_size = paddle_fit_size,
    .begin = begin,
    .serve_angle = serve_angle,
    .pickup_height = pickup_height,
    .plan = paddle_plan_move,
    .hit = hit_paddle,
    .tactics = &PADDLE_TACTICS,
};
