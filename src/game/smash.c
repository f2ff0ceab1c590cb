#include "game/smash.h"

#include "game/player.h"

#include <stddef.h>

/* The warning is the time from when the aim locks until the ball has crossed the court. It shrinks
   with each smash of a rally. */
static const double FIRST_WARNING = 0.95;
static const double WARNING_STEP = 0.065;
static const double MIN_WARNING = 0.3;
static const double MIN_LOCK = 0.1; /* seconds, so that the lock is visible even for a slow ball */

/* The distance between the paddles, for a ball of the usual size. Another size changes the warning
   by only a few hundredths of a second. */
static const double COURT_CROSSING = COURT_WIDTH - 2 * (PADDLE_INSET + PADDLE_RADIUS + BALL_RADIUS);

/* A pointer nearer to the paddle's line than this aims as if it were this far out. */
static const double POINTER_DISTANCE = 200;

static bool is_held_by(const MatchBall *ball, int side) {
    return ball->live && ball->hold.stage != HOLD_NONE && ball->hitter == side;
}

const MatchBall *smash_held_ball(const Match *match, int side) {
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (is_held_by(ball, side))
            return ball;
    }
    return NULL;
}

Vec2 smash_heading(const MatchBall *ball) {
    const Vec2 heading = trig_direction(ball->hold.angle);
    return vec2(heading.x * side_facing(ball->hitter), heading.y);
}

double smash_next_speed(const Match *match, const MatchBall *ball) {
    return real_min(2 * real_max(match->stats.smash_speed, ball->base_speed), BALL_SPEED_LIMIT);
}

static double lock_seconds(const Match *match, const MatchBall *ball) {
    const double warning = FIRST_WARNING - WARNING_STEP * (double)match->stats.rally_smashes;
    const double flight =
        COURT_CROSSING / (smash_next_speed(match, ball) * fabs(smash_heading(ball).x));
    return real_max(real_max(warning, MIN_WARNING) - flight, MIN_LOCK);
}

double smash_time_held(const Match *match, const MatchBall *ball) {
    return ball->hold.left + (ball->hold.stage == HOLD_LOCKED ? 0 : lock_seconds(match, ball));
}

Input smash_turn_to(const MatchBall *ball, double angle) {
    return (Input){.y = input_axis((angle - ball->hold.angle) / (AIM_RATE * TICK))};
}

Input smash_point_at(const MatchBall *ball, Vec2 target) {
    const Vec2 to = vec2_sub(target, ball->position);
    const Vec2 way =
        vec2_unit(vec2(real_max(to.x * side_facing(ball->hitter), POINTER_DISTANCE), to.y));
    /* The cross product is the sine of the angle still to turn. It can stand in for the angle,
       because a large angle turns at full speed anyway. */
    return smash_turn_to(ball,
                         ball->hold.angle + vec2_cross(trig_direction(ball->hold.angle), way));
}

static Input take_input(const Step *step, int side, Input input) {
    Match *match = step->match;
    Swing *swing = &match->players[side].swing;
    const bool holding = smash_held_ball(match, side) != NULL;
    if (input.action && !swing->pressed && swing->wait == 0 && !holding) {
        swing->left = SWING_SECONDS;
        swing->wait = SWING_SECONDS + SWING_WAIT;
    }
    swing->pressed = step->inputs[side].action;
    for (MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (is_held_by(ball, side) && ball->hold.stage == HOLD_AIMING)
            ball->hold.angle =
                real_clamp(ball->hold.angle + AIM_RATE * input_share(input.y) * step->dt,
                           -AIM_LIMIT, AIM_LIMIT);
    }
    return holding ? (Input){0} : input;
}

static void catch_ball(PlayerHit *hit) {
    if (hit->returned && hit->match->players[hit->side].swing.left > 0)
        hit->ball->hold = (BallHold){.stage = HOLD_CAUGHT};
}

static void emit_ball_event(const Step *step, EventType type, int slot) {
    const MatchBall *ball = &step->match->balls[slot];
    step_emit(step,
              &(Event){type, step->dt, ball->hitter, slot, ball->serial, ball->position,
                       vec2_length(ball->velocity), .count = step->match->stats.rally_smashes});
}

static void begin_stage(BallHold *hold, HoldStage stage, double seconds) {
    *hold = (BallHold){stage, seconds, seconds, hold->angle};
}

static void launch(Match *match, MatchBall *ball) {
    MatchStats *stats = &match->stats;
    stats->smash_speed = smash_next_speed(match, ball);
    stats->top_speed = real_max(stats->top_speed, stats->smash_speed);
    stats->smashes++;
    stats->rally_smashes++;
    ball->velocity = vec2_scale(smash_heading(ball), stats->smash_speed);
    ball->hold = (BallHold){0};
    match->idle = 0;
}

static void hold_ball(const Step *step, int slot) {
    Match *match = step->match;
    MatchBall *ball = &match->balls[slot];
    ball->hold.left -= step->dt;
    if (ball->hold.left > 0)
        return;
    switch (ball->hold.stage) {
    case HOLD_CAUGHT:
        match->players[ball->hitter].swing.left = match->players[ball->hitter].swing.wait = 0;
        begin_stage(&ball->hold, HOLD_AIMING, AIM_SECONDS);
        emit_ball_event(step, EVENT_CATCH, slot);
        break;
    case HOLD_AIMING:
        begin_stage(&ball->hold, HOLD_LOCKED, lock_seconds(match, ball));
        emit_ball_event(step, EVENT_LOCK, slot);
        break;
    case HOLD_LOCKED:
        launch(match, ball);
        emit_ball_event(step, EVENT_SMASH, slot);
        break;
    case HOLD_NONE:
        break;
    }
}

static void end_step(const Step *step) {
    Match *match = step->match;
    for (int side = 0; side < SIDES; side++) {
        Swing *swing = &match->players[side].swing;
        if (swing->left == SWING_SECONDS)
            step_emit_at_end(step, EVENT_SWING, side, match->players[side].position);
        swing->left = real_max(swing->left - step->dt, 0);
        swing->wait = real_max(swing->wait - step->dt, 0);
    }
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        if (match->balls[slot].live && match->balls[slot].hold.stage != HOLD_NONE)
            hold_ball(step, slot);
    }
}

const RuleSet SMASH_RULES = {
    .needs_paddles = true,
    .take_input = take_input,
    .hit = catch_ball,
    .end_step = end_step,
};
