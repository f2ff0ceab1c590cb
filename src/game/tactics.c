#include "game/tactics.h"

#include "game/forecast.h"
#include "game/player.h"
#include "game/runner.h"

/* Errors grow with the ball's speed, its bounces on the way, and the length of the rally. */
static const double ORDINARY_SPEED = 800;
static const double ERROR_PER_BOUNCE = 0.3;
static const double ERROR_PER_RETURN = 0.08;
static const double RUNNER_ERROR = 0.63; /* a share of a paddle's: a head is a smaller target */

/* A bot goes for a pickup only if no ball is due for this many seconds. */
static const double SPARE_TIME = 1.1;

/* A runner leaps at a ball only this near the net. */
static const double LEAP_RANGE = 330;

enum { AIM_CHOICES = 7 };

static void consider_shot(Bot *bot, const Match *match, const Arrival *arrival) {
    const MatchBall *ball = &match->balls[arrival->ball];
    const int64_t key = (match->tally.paddle_hits + ball->serial) * BALL_LIMIT + arrival->ball;
    if (key != bot->shot.key) {
        bot->shot = (Shot){.key = key, .mistake = random_bell(&bot->random)};
        bot->shot.daring = random_between(&bot->random, 0.5, 1);
    }
}

static double misjudgement(const Bot *bot, const Skill *skill, const Match *match,
                           const Arrival *arrival) {
    return bot->shot.mistake * skill->error *
           sqrt(match->balls[arrival->ball].pace / ORDINARY_SPEED) *
           (1 + ERROR_PER_BOUNCE * real_min(arrival->bounces, 3)) *
           (1 + ERROR_PER_RETURN * (double)match->tally.rally);
}

/* Where a ball sent from height `y` along `heading` reaches the far paddle, off the walls. */
static double far_height(double y, Vec2 heading) {
    y += heading.y / fabs(heading.x) * (COURT_WIDTH - 2 * PADDLE_INSET);
    while (y < 0 || y > COURT_HEIGHT)
        y = y < 0 ? -y : 2 * COURT_HEIGHT - y;
    return y;
}

/* The offset on the paddle that sends the ball furthest from the opponent. */
static double aim_paddle(const Bot *bot, const Skill *skill, const Match *match, double y) {
    double best = 0;
    double furthest = -1;
    for (int i = 0; i < AIM_CHOICES; i++) {
        const double offset = (2.0 * i / (AIM_CHOICES - 1) - 1) * skill->aim * bot->shot.daring;
        const double apart = fabs(far_height(y, paddle_return(bot->side, offset, 0)) -
                                  match->players[1 - bot->side].position.y);
        if (apart > furthest) {
            furthest = apart;
            best = offset;
        }
    }
    return best;
}

static Plan plan_paddle(Bot *bot, const Skill *skill, const Match *match, const Arena *arena) {
    const Player *player = &match->players[bot->side];
    const Drifter *pickup = &match->pickups[bot->side];
    const Arrival arrival = forecast_arrival(match, arena, bot->side, 0);
    if (!arrival.found || (pickup->live && arrival.time - match->time > SPARE_TIME))
        return (Plan){.place = pickup->live ? pickup->position.y : COURT_HEIGHT / 2};

    consider_shot(bot, match, &arrival);
    if (!bot->shot.aimed)
        bot->shot.aim = aim_paddle(bot, skill, match, arrival.position.y);
    bot->shot.aimed = true;
    return (Plan){.place = arrival.position.y + misjudgement(bot, skill, match, &arrival) -
                           bot->shot.aim * player->size / 2};
}

/* How good it is to head the arriving ball `lean` of the way to the runner's front. */
static double rate_header(const Match *match, const Arena *arena, int side, const Arrival *arrival,
                          double lean) {
    const Vec2 from_center = {lean * side_facing(side), -sqrt(1 - lean * lean)};
    Match copy = *match;
    MatchBall ball = match->balls[arrival->ball];
    ball.position = arrival->position;
    ball.velocity = runner_return(arena, ball.pace, from_center, vec2(0, 0));
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        copy.balls[slot].live = false;
    copy.balls[arrival->ball] = ball;

    const Player *foe = &match->players[1 - side];
    const Arrival landing = forecast_arrival(&copy, arena, 1 - side, 2 * runner_box(foe).radius);
    if (!landing.found) /* it stays on this side: then best a high ball that nears the net */
        return -fabs(lean - 0.25);
    return 1 + fabs(landing.position.x - foe->position.x) / (1 + landing.time - match->time);
}

static double aim_runner(const Bot *bot, const Skill *skill, const Match *match, const Arena *arena,
                         const Arrival *arrival) {
    double best = 0;
    double best_rating = -HUGE_VAL;
    for (int i = 1; i <= AIM_CHOICES; i++) {
        const double lean = (0.45 + 0.5 * skill->aim * bot->shot.daring) * i / AIM_CHOICES;
        const double rating = rate_header(match, arena, bot->side, arrival, lean);
        if (rating > best_rating) {
            best_rating = rating;
            best = lean;
        }
    }
    return best;
}

static Plan plan_runner(Bot *bot, const Skill *skill, const Match *match, const Arena *arena) {
    const Box box = runner_box(&match->players[bot->side]);
    const double reach = box.radius + BALL_RADIUS;
    const double head = box.radius + 0.9 * reach; /* a ball's height as it meets the forehead */
    Plan plan = {.place = side_x(bot->side, RUNNER_INSET)};
    Arrival arrival = forecast_arrival(match, arena, bot->side, head);
    if (!arrival.found)
        return plan;
    consider_shot(bot, match, &arrival);

    /* A bold bot meets a ball near the net at the top of a jump, if there is time to get there. */
    if (skill->aim * bot->shot.daring > 0.4) {
        const Arrival high = forecast_arrival(match, arena, bot->side, head + RUNNER_JUMP_HEIGHT);
        const double jump_at = high.time - runner_jump_speed(arena) / arena->gravity;
        const bool leaping = bot->next_plan.jump_at > 0 && bot->shot.aimed;
        if (high.found && fabs(high.position.x - COURT_WIDTH / 2) < LEAP_RANGE &&
            (leaping || (!bot->shot.aimed && jump_at > match->time + skill->glance_ticks * TICK))) {
            arrival = high;
            plan.jump_at = jump_at;
        }
    }
    if (!bot->shot.aimed)
        bot->shot.aim = aim_runner(bot, skill, match, arena, &arrival);
    bot->shot.aimed = true;
    plan.place = arrival.position.x + RUNNER_ERROR * misjudgement(bot, skill, match, &arrival) -
                 bot->shot.aim * side_facing(bot->side) * (reach + box.half.x);
    return plan;
}

Plan tactics_plan(Bot *bot, const Skill *skill, const Match *match, const Arena *arena) {
    Plan plan = arena->mode == MODE_VOLLEY ? plan_runner(bot, skill, match, arena)
                                           : plan_paddle(bot, skill, match, arena);
    const Player *foe = &match->players[1 - bot->side];
    plan.fire = match->phase == PHASE_RALLY &&
                fabs(match->players[bot->side].position.y - foe->position.y) < foe->size / 2;
    return plan;
}
