#include "game/bots/paddle_tactics.h"

#include "game/modes/paddle.h"

/* A bot goes for a pickup only if no ball is due for this many seconds. */
static const double SPARE_TIME = 1.1;

static const double STEADY_SHARE = 0.15; /* of its error, that paddle_steady leaves */

/* Where a ball sent from height `y` along `heading` reaches the far paddle, off the walls. */
static double far_height(double y, Vec2 heading) {
    y += heading.y / fabs(heading.x) * (COURT_WIDTH - 2 * PADDLE_INSET);
    while (y < 0 || y > COURT_HEIGHT)
        y = y < 0 ? -y : 2 * COURT_HEIGHT - y;
    return y;
}

/* The offset on the paddle that sends the ball furthest from the opponent. */
static double aim_away(const Mind *mind, const Match *match, double y) {
    double best = 0;
    double furthest = -1;
    for (int i = 0; i < AIM_CHOICES; i++) {
        const double offset =
            (2.0 * i / (AIM_CHOICES - 1) - 1) * mind->skill.aim * mind->shot.daring;
        const double apart = fabs(far_height(y, paddle_return(mind->side, offset, 0)) -
                                  match->players[1 - mind->side].position.y);
        if (apart > furthest) {
            furthest = apart;
            best = offset;
        }
    }
    return best;
}

static double aim_paddle(Mind *mind, const Match *match, double y) {
    switch (mind->skill.style) {
    case STYLE_PLAIN:
        return aim_away(mind, match, y);
    case STYLE_BANKER:
        return (y < COURT_HEIGHT / 2 ? -1 : 1) * mind->skill.aim;
    case STYLE_GAMBLER:
        return (random_below(&mind->random, 2) ? -1 : 1) * mind->skill.aim * mind->shot.daring;
    case STYLE_WALL:
        break;
    }
    return 0;
}

Reach paddle_reach(const Arena *arena, int side) {
    return (Reach){side, REACH_LINE, side_paddle_face(side, arena->ball_radius)};
}

/* Where it waits while no ball is coming. A gambler bets on the half that it has just hit
   towards. */
static double waiting_place(const Mind *mind) {
    if (mind->skill.style != STYLE_GAMBLER)
        return COURT_HEIGHT / 2;
    return COURT_HEIGHT * (mind->shot.aim < 0 ? 0.2 : 0.8);
}

double paddle_steady(const Mind *mind, const Match *match, double error) {
    const double half = match->players[mind->side].size / 2;
    const bool steady = mind->skill.style == STYLE_WALL || mind->skill.style == STYLE_BANKER;
    return steady && fabs(mind->shot.aim * half - error) < half ? error * STEADY_SHARE : error;
}

static Plan plan_paddle(Mind *mind, const Match *match, const Arena *arena) {
    const Player *player = &match->players[mind->side];
    const Drifter *pickup = &match->pickups[mind->side];
    const Arrival arrival = forecast_arrival(match, arena, paddle_reach(arena, mind->side));
    const double spare = mind->skill.style == STYLE_GAMBLER ? SPARE_TIME / 2 : SPARE_TIME;
    if (!arrival.found || (pickup->live && arrival.time - match->time > spare))
        return (Plan){.place = pickup->live ? pickup->position.y : waiting_place(mind)};

    tactics_consider(mind, match, &arrival);
    if (!mind->shot.aimed)
        mind->shot.aim = aim_paddle(mind, match, arrival.position.y);
    mind->shot.aimed = true;
    const double error = paddle_steady(mind, match, tactics_misjudgement(mind, match, &arrival));
    return (Plan){.place = arrival.position.y + error - mind->shot.aim * player->size / 2};
}

static Leeway leeway(const Match *match, int side) {
    const Box box = paddle_box(&match->players[side]);
    const Bounds bounds = box_bounds(&box);
    return (Leeway){bounds.min.y, COURT_HEIGHT - bounds.max.y};
}

const Tactics PADDLE_TACTICS = {.plan = plan_paddle, .leeway = leeway};
