/* The pong mode: two paddles that slide up and down, a goal behind each, and the bots' tactics. */
#include "game/modes/pong.h"

#include "game/bots/teamwork.h"
#include "game/doubles.h"
#include "game/player.h"
#include "game/translatable.h"

static const double END_ANGLE = 60 * DEGREE;   /* of a return from a paddle's very end */
static const double MOTION_ANGLE = 7 * DEGREE; /* added by a paddle at full speed */

static Player paddle_at_start(const Arena *arena, int side, double size) {
    (void)arena;
    return (Player){.position = {side_x(side, PADDLE_INSET), COURT_HEIGHT / 2},
                    .size = size,
                    .lane_bottom = COURT_HEIGHT};
}

static Box paddle_box(const Player *paddle) {
    return box_upright(paddle->position, vec2(0, paddle->size / 2 - PADDLE_RADIUS), PADDLE_RADIUS);
}

/* The nearest place to height `y` where a paddle is within its lane. */
static Vec2 clamp_to_lane(const Player *paddle, double y) {
    const double half = paddle->size / 2;
    return vec2(paddle->position.x,
                real_clamp(y, paddle->lane_top + half, paddle->lane_bottom - half));
}

/* Where `input` takes the paddle in this step. */
static Vec2 paddle_plan_move(Step *step, int player, Input input) {
    const Player *paddle = &step->match->players[player];
    if (input.y == 0)
        return paddle->position;
    return clamp_to_lane(paddle, paddle->position.y + step->match->rules.paddle_speed *
                                                          input_share(input.y) * step->dt);
}

/* Keeps a paddle that has grown within its lane. */
static bool paddle_fit_size(const Step *step, int player, Player *resized) {
    (void)step;
    (void)player;
    resized->size = real_min(resized->size, resized->lane_bottom - resized->lane_top);
    resized->position = clamp_to_lane(resized, resized->position.y);
    return true;
}

Vec2 paddle_return(int side, double offset, double motion) {
    const Vec2 heading =
        trig_direction(real_clamp(offset, -1, 1) * END_ANGLE + motion * MOTION_ANGLE);
    return vec2(heading.x * side_facing(side), heading.y);
}

/* The bots' tactics. */

/* A bot goes for a pickup only if no ball is due for this many seconds. */
static const double SPARE_TIME = 1.1;

static const double STEADY_SHARE = 0.15; /* the share of an error that paddle_style_error keeps */

/* The height of a ball that has gone `across` the court from height `y` along `heading`, off the
 * walls. */
static double far_height(double y, Vec2 heading, double across) {
    y += heading.y / fabs(heading.x) * across;
    while (y < 0 || y > COURT_HEIGHT)
        y = y < 0 ? -y : 2 * COURT_HEIGHT - y;
    return y;
}

/* The offset on the paddle that sends the ball furthest from the nearest opponent. */
static double aim_away(const BotState *state, const Match *match, double y) {
    double best = 0;
    double furthest = -1;
    for (int i = 0; i < AIM_CHOICES; i++) {
        const double offset =
            (2.0 * i / (AIM_CHOICES - 1) - 1) * state->skill.aim * state->shot.aim_share;
        const Vec2 heading = paddle_return(state->side, offset, 0);
        double apart = HUGE_VAL;
        for (int other = 1 - state->side; other < match_player_count(match); other += SIDES) {
            const Vec2 opponent = match->players[other].position;
            const double across = fabs(opponent.x - match->players[state->player].position.x);
            apart = real_min(apart, fabs(far_height(y, heading, across) - opponent.y));
        }
        if (apart > furthest) {
            furthest = apart;
            best = offset;
        }
    }
    return best;
}

static double aim_paddle(BotState *state, const Match *match, double y) {
    switch (state->skill.style) {
    case STYLE_PLAIN:
        return aim_away(state, match, y);
    case STYLE_BANK_SHOTS:
        return (y < COURT_HEIGHT / 2 ? -1 : 1) * state->skill.aim;
    case STYLE_GAMBLER:
        return (random_below(&state->random, 2) ? -1 : 1) * state->skill.aim *
               state->shot.aim_share;
    case STYLE_WALL:
        break;
    }
    return 0;
}

Reach paddle_reach(const Match *match, const Arena *arena, int player) {
    return (Reach){player_side(player), REACH_LINE,
                   doubles_paddle_face(match, player, arena->ball_radius)};
}

Arrival paddle_next_ball(BotState *state, const Match *match, const Arena *arena) {
    return teamwork_next_ball(state, match, arena, paddle_reach(match, arena, state->player),
                              paddle_reach(match, arena, player_partner(state->player)));
}

double paddle_waiting_place(const BotState *state, const Match *match, const Arena *arena) {
    return teamwork_waiting_place(state, match, arena, COURT_HEIGHT / 2, COURT_HEIGHT / 6);
}

/* Where a bot waits while no ball is coming. A gambler bets on the half that it last hit
   towards. */
static double waiting_place(const BotState *state, const Match *match, const Arena *arena) {
    if (state->skill.style != STYLE_GAMBLER)
        return paddle_waiting_place(state, match, arena);
    return COURT_HEIGHT * (state->shot.aim < 0 ? 0.2 : 0.8);
}

double paddle_style_error(const BotState *state, const Match *match, double error) {
    const double half = match->players[state->player].size / 2;
    const bool steady = state->skill.style == STYLE_WALL || state->skill.style == STYLE_BANK_SHOTS;
    return steady && fabs(state->shot.aim * half - error) < half ? error * STEADY_SHARE : error;
}

static BotPlan plan_paddle(BotState *state, const Match *match, const Arena *arena) {
    const Player *player = &match->players[state->player];
    const Projectile *pickup = &match->pickups[state->side];
    const Arrival arrival = paddle_next_ball(state, match, arena);
    const bool has_pickup = teamwork_has_pickup(state, match);
    const double spare = state->skill.style == STYLE_GAMBLER ? SPARE_TIME / 2 : SPARE_TIME;
    if (!arrival.found || (has_pickup && arrival.time - match->time > spare))
        return (BotPlan){.place =
                             has_pickup ? pickup->position.y : waiting_place(state, match, arena)};

    tactics_begin_shot(state, match, &arrival);
    if (!state->shot.aimed)
        state->shot.aim = aim_paddle(state, match, arrival.position.y);
    state->shot.aimed = true;
    const double error =
        paddle_style_error(state, match, tactics_position_error(state, match, &arrival));
    return (BotPlan){.place = arrival.position.y + error - state->shot.aim * player->size / 2};
}

static MoveRange move_range(const Match *match, int player) {
    const Player *paddle = &match->players[player];
    const Box box = paddle_box(paddle);
    const Bounds bounds = box_bounds(&box);
    return (MoveRange){bounds.min.y - paddle->lane_top, paddle->lane_bottom - bounds.max.y};
}

static const Tactics PADDLE_TACTICS = {.plan = plan_paddle, .move_range = move_range};

/* The rules. */

static void begin(Match *match, const Arena *arena) {
    if (match->rules.doubles)
        doubles_place_paddles(match, arena);
    pairs_register(&match->pairs, GROUP_BALL, match->rules.closed ? GROUP_END_WALL : GROUP_GOAL);
}

/* A serve is never horizontal, or players who stand still would return it for ever. */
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
    const double offset = hit->offset.y / (hit->match->players[hit->player].size / 2);
    const double motion = hit->motion.y / hit->match->rules.paddle_speed;
    player_hit_return(hit);
    hit->velocity = vec2_scale(paddle_return(hit->side, offset, motion), hit->ball->base_speed);
    hit->aimed = true;
}

const Mode PONG_MODE = {
    .id = MODE_PONG,
    .name = TR_MARK("pong"),
    .serve = {COURT_WIDTH / 2, COURT_HEIGHT / 2},
    .clearance_size = COURT_HEIGHT,
    .axis = {0, 1},
    .speed_share = 1,
    .player_at_start = paddle_at_start,
    .box = paddle_box,
    .fit_size = paddle_fit_size,
    .begin = begin,
    .serve_angle = serve_angle,
    .pickup_height = pickup_height,
    .plan_move = paddle_plan_move,
    .hit = hit_paddle,
    .tactics = &PADDLE_TACTICS,
};
