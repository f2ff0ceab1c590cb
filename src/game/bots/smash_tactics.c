/* How a bot plays Smash: when to swing, and where to aim a held ball. It is apart from smash.c
   because it forecasts by stepping a copy of the match, and stepping calls smash.c. */
#include "game/bots/tactics.h"
#include "game/bots/teamwork.h"
#include "game/modes/pong.h"
#include "game/smash.h"

/* The aim line shows where a smash will go, so a bot's errors are smaller than in Classic, and do
   not grow with the rally. */
static const double ERROR_SHARE = 0.8;
static const double ERROR_PER_BOUNCE = 0.15;

/* While its opponent is still aiming, a bot goes only this share of the way from the middle to
   where the aim line ends. */
static const double AIM_LINE_TRUST = 0.8;

/* A bot goes for a pickup only if no ball is due for this many seconds. */
static const double SPARE_TIME = 1.3;

/* A bot holds the action key for this many seconds. */
static const double KEY_SECONDS = 0.05;

/* Up to this many units are added at random to each angle's rating, to make a bot less
   predictable. */
static const double RATING_NOISE = 200;

enum { ANGLE_CHOICES = 13 };

static BotPlan plan_smash(BotState *state, const Match *match, const Arena *arena) {
    const Projectile *pickup = &match->pickups[state->side];
    const Arrival arrival = paddle_next_ball(state, match, arena);
    const bool has_pickup = teamwork_has_pickup(state, match);
    if (!arrival.found || (has_pickup && arrival.time - match->time > SPARE_TIME))
        return (BotPlan){.place = has_pickup ? pickup->position.y
                                             : paddle_waiting_place(state, match, arena)};
    tactics_begin_shot(state, match, &arrival);
    if (!state->shot.aimed)
        state->shot.swing_error = random_normal(&state->random);
    state->shot.aimed = true;

    const bool unsure = match->balls[arrival.ball].hold.stage == HOLD_AIMING;
    const double y =
        COURT_HEIGHT / 2 + (arrival.position.y - COURT_HEIGHT / 2) * (unsure ? AIM_LINE_TRUST : 1);
    const double error =
        state->skill.error * ERROR_SHARE * (1 + ERROR_PER_BOUNCE * real_min(arrival.bounces, 3));
    const double swing_at =
        arrival.time - SWING_SECONDS / 2 - state->shot.swing_error * state->skill.timing;
    return (BotPlan){.place = y + paddle_style_error(state, match, state->shot.mistake * error),
                     .swing_at = state->skill.style == STYLE_WALL ? 0 : swing_at};
}

/* Rates smashing the ball in `slot` at `angle`: the further from the opponent, the better. */
static double rate_angle(const BotState *state, const Match *match, const Arena *arena, int slot,
                         double angle) {
    const int opponent = 1 - state->side;
    Match copy = *match;
    for (int other = 0; other < BALL_LIMIT; other++)
        copy.balls[other].live = other == slot;
    copy.balls[slot].hold.angle = angle;
    const Arrival arrival = forecast_arrival(&copy, arena, paddle_reach(match, arena, opponent));
    if (!arrival.found)
        return -1;
    if (match->rules.doubles) { /* find the gap between the two */
        const int partner = player_partner(opponent);
        const Arrival first = forecast_arrival(&copy, arena, paddle_reach(match, arena, partner));
        return real_min(fabs(arrival.position.y - match->players[opponent].position.y),
                        fabs(first.position.y - match->players[partner].position.y));
    }
    /* Expect the opponent at the average of: where it is, where a level smash would go, and the
           middle. */
    const double expected =
        (match->players[opponent].position.y + copy.balls[slot].position.y + COURT_HEIGHT / 2) / 3;
    const double bank =
        state->skill.style == STYLE_BANK_SHOTS && arrival.bounces > 0 ? COURT_HEIGHT : 0;
    return bank + fabs(arrival.position.y - expected);
}

static double choose_angle(BotState *state, const Match *match, const Arena *arena, int slot) {
    if (state->skill.style == STYLE_GAMBLER)
        return random_between(&state->random, -AIM_LIMIT, AIM_LIMIT);
    double best = 0;
    double best_rating = -HUGE_VAL;
    for (int i = 0; i < ANGLE_CHOICES; i++) {
        const double angle = (2.0 * i / (ANGLE_CHOICES - 1) - 1) * AIM_LIMIT * state->skill.aim;
        const double noise = random_between(&state->random, 0, RATING_NOISE);
        const double rating = rate_angle(state, match, arena, slot, angle) + noise;
        if (rating > best_rating) {
            best_rating = rating;
            best = angle;
        }
    }
    /* A bot with poor timing also aims less precisely. */
    return best + random_normal(&state->random) * state->skill.timing * AIM_RATE / 4;
}

/* Turns the aim as late as possible. Until then, a bot with a high `aim` feints the other way. */
static Input aim(BotState *state, const Match *match, const Arena *arena, const MatchBall *ball) {
    if (ball->hold.stage != HOLD_AIMING)
        return (Input){0};
    if (ball->hold.left == ball->hold.length)
        state->smash_angle = choose_angle(state, match, arena, (int)(ball - match->balls));
    const double needed = fabs(state->smash_angle - ball->hold.angle) / AIM_RATE + 2 * TICK;
    if (ball->hold.left <= needed)
        return smash_turn_to(ball, state->smash_angle);
    return state->skill.aim > 0.7
               ? smash_turn_to(ball, state->smash_angle > 0 ? -AIM_LIMIT : AIM_LIMIT)
               : (Input){0};
}

static Input adjust_input(BotState *state, const BotPlan *plan, const Match *match,
                          const Arena *arena, Input input) {
    const MatchBall *held = smash_held_ball(match, state->player);
    if (held)
        return aim(state, match, arena, held);
    /* The action key both swings and fires, so the bot fires only when no swing is coming. */
    const double late = match->time - plan->swing_at;
    const bool armed = match->players[state->player].effects[PICKUP_BLASTER].uses > 0;
    input.action = (late >= 0 && late < KEY_SECONDS && plan->swing_at > 0) ||
                   (input.action && armed &&
                    (plan->swing_at == 0 || late < -SWING_SECONDS - SWING_WAIT - KEY_SECONDS));
    return input;
}

const Tactics SMASH_TACTICS = {.plan = plan_smash, .adjust_input = adjust_input};
