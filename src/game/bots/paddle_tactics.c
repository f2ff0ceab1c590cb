#include "game/bots/paddle_tactics.h"

#include "game/modes/paddle.h"

/* A bot goes for a pickup only if no ball is due for this many seconds. */
static const double SPARE_TIME = 1.1;

static const double STEADY_SHARE = 0.15; /* of its error, that paddle_style_error leaves */

/* Where a ball sent from height `y` along `heading` reaches the far paddle, off the walls. */
static double far_height(double y, Vec2 heading) {
    y += heading.y / fabs(heading.x) * (COURT_WIDTH - 2 * PADDLE_INSET);
    while (y < 0 || y > COURT_HEIGHT)
        y = y < 0 ? -y : 2 * COURT_HEIGHT - y;
    return y;
}

/* The offset on the paddle that sends the ball furthest from the opponent. */
static double aim_away(const BotState *state, const Match *match, double y) {
    double best = 0;
    double furthest = -1;
    for (int i = 0; i < AIM_CHOICES; i++) {
        const double offset =
            (2.0 * i / (AIM_CHOICES - 1) - 1) * state->skill.aim * state->shot.aim_share;
        const double apart = fabs(far_height(y, paddle_return(state->side, offset, 0)) -
                                  match->players[1 - state->side].position.y);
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

Reach paddle_reach_line(const Arena *arena, int side) {
    return (Reach){side, REACH_LINE, side_paddle_face(side, arena->ball_radius)};
}

/* Where it waits while no ball is coming. A gambler bets on the half that it has just hit
   towards. */
static double waiting_place(const BotState *state) {
    if (state->skill.style != STYLE_GAMBLER)
        return COURT_HEIGHT / 2;
    return COURT_HEIGHT * (state->shot.aim < 0 ? 0.2 : 0.8);
}

double paddle_style_error(const BotState *state, const Match *match, double error) {
    const double half = match->players[state->side].size / 2;
    const bool steady = state->skill.style == STYLE_WALL || state->skill.style == STYLE_BANK_SHOTS;
    return steady && fabs(state->shot.aim * half - error) < half ? error * STEADY_SHARE : error;
}

static BotPlan plan_paddle(BotState *state, const Match *match, const Arena *arena) {
    const Player *player = &match->players[state->side];
    const Projectile *pickup = &match->pickups[state->side];
    const Arrival arrival = forecast_arrival(match, arena, paddle_reach_line(arena, state->side));
    const double spare = state->skill.style == STYLE_GAMBLER ? SPARE_TIME / 2 : SPARE_TIME;
    if (!arrival.found || (pickup->live && arrival.time - match->time > spare))
        return (BotPlan){.place = pickup->live ? pickup->position.y : waiting_place(state)};

    tactics_begin_shot(state, match, &arrival);
    if (!state->shot.aimed)
        state->shot.aim = aim_paddle(state, match, arrival.position.y);
    state->shot.aimed = true;
    const double error =
        paddle_style_error(state, match, tactics_position_error(state, match, &arrival));
    return (BotPlan){.place = arrival.position.y + error - state->shot.aim * player->size / 2};
}

static MoveRange move_range(const Match *match, int side) {
    const Box box = paddle_box(&match->players[side]);
    const Bounds bounds = box_bounds(&box);
    return (MoveRange){bounds.min.y, COURT_HEIGHT - bounds.max.y};
}

const Tactics PADDLE_TACTICS = {.plan = plan_paddle, .move_range = move_range};
