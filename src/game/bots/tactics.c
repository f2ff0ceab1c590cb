#include "game/bots/tactics.h"

#include "game/tick.h"
#include "game/warning.h"

#include <stddef.h>

static const double HORIZON = 3; /* seconds */
enum { STEP_LIMIT = 180 };

/* A bot gives up on a ball that is more work than this to follow. */
enum { FORECAST_EFFORT = 100000 };

/* The length of a forecast's steps. A straight flight is exact with any length. A curved flight is
   flown in chords, and sliders turn round only between steps, so both need short steps. */
static const double STRAIGHT_STEP = 0.25;
static const double CURVED_STEP = 4 * TICK;

typedef struct {
    const Arena *arena;
    Reach reach;
    int bounces[BALL_LIMIT];
    Arrival arrival;
} Forecast;

/* How far a ball at `position` still is from being within reach. */
static double distance_left(const Forecast *forecast, Vec2 position) {
    const Reach *reach = &forecast->reach;
    if (reach->kind == REACH_HEIGHT)
        return ground_height(&forecast->arena->ground, position.x) - reach->at - position.y;
    return (position.x - reach->at) * side_facing(reach->side);
}

static void watch_leg(void *context, const Event *event) {
    Forecast *forecast = context;
    const Leg *leg = event->leg;
    const double before = distance_left(forecast, leg->start.position);
    const double after = distance_left(forecast, leg->end.position);
    if (before > 0 && after <= 0) {
        const double flown = leg->duration * before / (before - after);
        const Arrival arrival = {true,
                                 event->match_time - leg->duration + flown,
                                 vec2_step(leg->start.position, leg->start.velocity, flown),
                                 leg->start.velocity,
                                 event->ball,
                                 forecast->bounces[event->ball]};
        if (side_at(arrival.position.x) == forecast->reach.side &&
            (!forecast->arrival.found || arrival.time < forecast->arrival.time))
            forecast->arrival = arrival;
    }
    forecast->bounces[event->ball] += leg->hit != NULL;
}

/* A held ball changes stage only at the end of a step, so a step must not run past that time. */
static double time_to_next_stage(const Match *match) {
    double time = HUGE_VAL;
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live && ball->hold.stage != HOLD_NONE)
            time = real_min(time, ball->hold.left + TICK / 2);
    }
    return time;
}

/* A ball that waits on a mover blocks it, and then only single ticks show where both will go. */
static bool may_block_a_mover(const Match *match, const Arena *arena) {
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live && ball->hold.stage == HOLD_WAITING && ball->hold.rebound != REBOUND_NONE)
            return arena->spinner_count + arena->slider_count > 0;
    }
    return false;
}

/* On a bare court, only the other player can send such balls back. */
static bool all_fly_away(const Match *match, const Arena *arena, int side) {
    if (arena->piece_count + arena->zone_count > 0 || match->rules.closed ||
        match_pickups(match, arena))
        return false;
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live &&
            (ball->hold.stage != HOLD_NONE || ball->velocity.x * side_facing(side) <= 0))
            return false;
    }
    return true;
}

Arrival forecast_arrival(const Match *match, const Arena *arena, Reach reach) {
    static const Input no_input[PLAYER_LIMIT];
    if (match->phase != PHASE_RALLY || all_fly_away(match, arena, reach.side))
        return (Arrival){0};
    Match copy = *match;
    copy.rules.naive = false; /* a bot expects the ball to bounce */
    copy.pairs.against[GROUP_BALL] &= ~group_bit(GROUP_PLAYER);
    copy.pairs.against[GROUP_PLAYER] &= ~group_bit(GROUP_SOLID); /* makes runners cheap to step */
    copy.pairs.against[GROUP_FEET] = 0;
    Forecast forecast = {.arena = arena, .reach = reach};
    const Observer observer = {watch_leg, &forecast};

    const bool curved = arena->gravity != 0 || arena->zone_count > 0 || arena->slider_count > 0;
    /* In a padded match, a ball is slow from its first bounce. */
    const double speed = match->is_padded ? 1 : real_max(match_ball_speed(match), 1);
    const double dt = real_min(curved ? CURVED_STEP : STRAIGHT_STEP, COURT_HEIGHT / speed);
    Effort effort = FORECAST_EFFORT;
    while (may_block_a_mover(&copy, arena) && copy.time < match->time + HORIZON && effort > 0 &&
           !forecast.arrival.found)
        match_step_within(&copy, arena, no_input, TICK, &observer, event_bit(EVENT_LEG), &effort);
    for (int i = 0; i < STEP_LIMIT && i * dt < HORIZON && effort > 0; i++) {
        const int64_t all_stalled = copy.stats.stalls + match_ball_count(&copy);
        match_step_within(&copy, arena, no_input, real_min(dt, time_to_next_stage(&copy)),
                          &observer, event_bit(EVENT_LEG), &effort);
        if (forecast.arrival.found || copy.phase != PHASE_RALLY || copy.stats.stalls == all_stalled)
            break;
    }
    return forecast.arrival;
}

/* Errors grow with the ball's speed, its bounces on the way, and the length of the rally. */
static const double ORDINARY_SPEED = 800;
static const double ERROR_PER_BOUNCE = 0.3;
static const double ERROR_PER_RETURN = 0.08;

void tactics_begin_shot(BotState *state, const Match *match, const Arrival *arrival) {
    const int64_t key = tactics_shot_key(match, arrival->ball);
    if (key != state->shot.key) {
        state->shot = (BotShot){.key = key, .mistake = random_normal(&state->random)};
        state->shot.aim_share = random_between(&state->random, 0.5, 1);
        if (state->skill.never_misses_serve && match->stats.rally == 0)
            state->shot.mistake = 0;
    }
}

/* With its line to read, a shot that waits is as hard as one that takes all of its warning to fly
   this far. */
static const double WARNED_DISTANCE = 450;

double tactics_position_error(const BotState *state, const Match *match, const Arrival *arrival) {
    const MatchBall *ball = &match->balls[arrival->ball];
    const bool came_back = ball->hold.rebound == REBOUND_TO_HITTER && ball->hitter == state->side;
    const int64_t shots = came_back ? 0 : match->stats.rally; /* it is warned of like a serve */
    double speed = match->is_padded ? ORDINARY_SPEED : ball->base_speed;
    if (match->rules.warning > 0)
        speed = real_min(speed, WARNED_DISTANCE / warning_seconds(match, shots));
    return state->shot.mistake * state->skill.error * sqrt(speed / ORDINARY_SPEED) *
           (1 + ERROR_PER_BOUNCE * real_min(arrival->bounces, 3)) *
           (1 + ERROR_PER_RETURN * (double)shots);
}
