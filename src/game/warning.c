#include "game/warning.h"

/* With DEFAULT_WARNING, each shot has this much less than the one before, down to the least. Any
   other warning shrinks in proportion. */
static const double WARNING_STEP = 0.065;
static const double LEAST_WARNING = 0.3;

/* The fastest that a ball leaves padding, and how much each return adds, so that rallies end. */
static const double PADDED_SPEED = 1000;
static const double PADDED_SPEED_STEP = 20;

static bool is_too_fast(const Rules *rules) {
    return rules->serve_speed > WARNING_ABOVE_SPEED && !rules->closed;
}

bool warning_applies(const Rules *rules, const Arena *arena) {
    return is_too_fast(rules) && !arena->mode->jumps &&
           real_min(rules->paddle_size[0], rules->paddle_size[1]) < COURT_HEIGHT;
}

bool warning_needs_padding(const Rules *rules, const Arena *arena) {
    return is_too_fast(rules) && arena->mode->jumps && rules->warning > 0;
}

bool warning_pad(const Match *match, Vec2 *velocity) {
    if (!match->is_padded)
        return false;
    const double limit = PADDED_SPEED + PADDED_SPEED_STEP * (double)match->stats.rally;
    const double speed = vec2_length(*velocity);
    if (speed <= limit)
        return false;
    *velocity = vec2(velocity->x * limit / speed, 0);
    return true;
}

double warning_seconds(const Match *match, int64_t shots) {
    const double scale = match->rules.warning > 0 ? match->rules.warning / DEFAULT_WARNING : 1;
    return scale * real_max(DEFAULT_WARNING - WARNING_STEP * (double)shots, LEAST_WARNING);
}

static int side_ahead(Vec2 heading) {
    return heading.x < 0 ? 0 : 1;
}

/* A ball leaves as a tick ends. Its wait ends in the middle of that tick, where no rounding can
   move it to another, so that a forecast sees the ball leave when it really will. */
static double to_middle_of_tick(double seconds) {
    return ((double)ticks_in(seconds) + 0.5) * TICK;
}

/* Makes a ball wait, if from `position` at `velocity` it could reach the paddle ahead within the
   warning that is due after `shots` others. Returns whether it waits. The caller stops the ball. */
static bool hold_shot(const Match *match, const Arena *arena, MatchBall *ball, Vec2 position,
                      Vec2 velocity, int64_t shots) {
    const int defender = side_ahead(velocity);
    if (match->rules.warning == 0 || match->players[defender].size >= COURT_HEIGHT)
        return false;
    const double distance = fabs(side_paddle_face(defender, arena->ball_radius) - position.x);
    const double warning = warning_seconds(match, shots);
    const double speed = vec2_length(velocity);
    /* A speed that differs from the last return's only by rounding is put right. */
    const bool only_rounded = fabs(speed - ball->base_speed) < 1e-14 * speed;
    BallHold *hold = &ball->hold;
    *hold = (BallHold){.heading = vec2_unit(velocity),
                       .speed = only_rounded ? ball->base_speed : speed};
    /* The speed alone decides, so that players can count on a line whatever the angle. */
    if (distance >= warning * speed)
        return false;
    const double flight = distance / real_max(fabs(velocity.x), 1);
    hold->stage = HOLD_WAITING;
    hold->left = hold->length =
        to_middle_of_tick(real_max(warning - flight, real_min(SHORTEST_WAIT, warning / 2)));
    return true;
}

void warning_hold_new(const Match *match, const Arena *arena, MatchBall *ball, double extra) {
    BallHold *hold = &ball->hold;
    if (!hold_shot(match, arena, ball, ball->position, ball->velocity, match->stats.rally))
        return;
    hold->left = hold->length += (double)ticks_in(extra) * TICK;
    ball->velocity = vec2(0, 0);
}

static bool turns_towards(int side, const Leg *leg) {
    const double facing = side_facing(side);
    return leg->start.velocity.x * facing > 0 && leg->end.velocity.x * facing < 0;
}

void warning_after_bounce(const Match *match, const Arena *arena, MatchBall *ball, const Leg *leg,
                          int64_t shots) {
    const Ball *end = &leg->end;
    BallHold *hold = &ball->hold;
    const int side = side_at(end->position.x);
    const double facing = side_facing(side);
    /* Each kind of rebound waits only once in a row, or a trapped ball would never get its let. */
    const bool comes_back = leg->hit->id >= ID_PIECE && ball->hitter != NOBODY &&
                            turns_towards(ball->hitter, leg) && hold->rebound == REBOUND_NONE;
    const bool leaves_goal = (end->position.x - side_paddle_face(side, end->radius)) * facing < 0 &&
                             turns_towards(1 - side, leg) &&
                             !(hold->rebound == REBOUND_FROM_GOAL && hold->heading.x * facing > 0);
    if (!leg->aimed && !comes_back && !leaves_goal)
        return;
    hold_shot(match, arena, ball, end->position, end->velocity, comes_back ? 0 : shots);
    hold->rebound = leg->aimed ? REBOUND_NONE : comes_back ? REBOUND_TO_HITTER : REBOUND_FROM_GOAL;
}

void warning_emit(const Step *step, EventType type, int slot, int64_t count) {
    const MatchBall *ball = &step->match->balls[slot];
    step_emit(step, &(Event){type, step->dt, 1 - side_ahead(ball->hold.heading), slot, ball->serial,
                             ball->position, vec2_length(ball->velocity), .count = count,
                             .player = ball->player});
}

void warning_launch(Match *match, MatchBall *ball) {
    ball->velocity = vec2_scale(ball->hold.heading, ball->hold.speed);
    ball->hold = (BallHold){.heading = ball->hold.heading, .rebound = ball->hold.rebound};
    match->idle = 0;
}

void warning_update(const Step *step) {
    Match *match = step->match;
    bool is_held = false;
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        MatchBall *ball = &match->balls[slot];
        if (!ball->live || ball->hold.stage == HOLD_NONE)
            continue;
        if (ball->hold.stage == HOLD_WAITING && ball->hold.left == ball->hold.length)
            warning_emit(step, EVENT_LOCK, slot, 0);
        is_held = true;
        ball->hold.left -= step->dt;
        if (ball->hold.left > 0)
            continue;
        if (ball->hold.stage == HOLD_WAITING) {
            warning_launch(match, ball);
            warning_emit(step, EVENT_LAUNCH, slot, match->stats.rally);
        } else {
            step->rule_set->end_stage(step, slot);
        }
    }
    /* A let comes soon in a fast match, so cancel what score_update adds for this step. */
    if (is_held && match->rules.warning > 0)
        match->idle = -step->dt;
}
