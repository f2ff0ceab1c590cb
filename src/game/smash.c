#include "game/smash.h"

#include "game/doubles.h"
#include "game/player.h"
#include "game/warning.h"

#include <stddef.h>

/* The distance between the paddles, for a ball of the usual size. Another size changes the warning
   by only a few hundredths of a second. */
static const double COURT_CROSSING = COURT_WIDTH - 2 * (PADDLE_INSET + PADDLE_RADIUS + BALL_RADIUS);

/* A pointer nearer to the paddle's line than this aims as if it were this far out. */
static const double POINTER_DISTANCE = 200;

static bool is_held_by(const MatchBall *ball, int player) {
    return ball->live && hold_is_catch(ball->hold.stage) && ball->player == player;
}

const MatchBall *smash_held_ball(const Match *match, int player) {
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (is_held_by(ball, player))
            return ball;
    }
    return NULL;
}

/* Works out how a caught ball will leave if its aim stays as it is. Its warning runs from the lock,
   and shrinks with each smash of the rally. */
static void plan_shot(const Match *match, MatchBall *ball) {
    BallHold *hold = &ball->hold;
    hold->heading = trig_direction(hold->angle);
    hold->heading.x *= side_facing(ball->hitter);
    hold->speed =
        real_min(2 * real_max(match->stats.smash_speed, ball->base_speed), BALL_SPEED_LIMIT);
    const double head_start = doubles_inset(match, ball->player) - PADDLE_INSET;
    const double flight = (COURT_CROSSING - head_start) / (hold->speed * fabs(hold->heading.x));
    const double lock =
        real_max(warning_seconds(match, match->stats.rally_smashes) - flight, SHORTEST_WAIT);
    hold->later = hold->stage == HOLD_LOCKED ? 0 : lock;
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

static Input take_input(const Step *step, int player, Input input) {
    Match *match = step->match;
    Swing *swing = &match->players[player].swing;
    const bool holding = smash_held_ball(match, player) != NULL;
    if (input.action && !swing->pressed && swing->wait == 0 && !holding) {
        swing->left = swing_seconds(match->rules.wide_swing, player);
        swing->wait = swing->left + SWING_WAIT;
    }
    swing->pressed = step->inputs[player].action;
    if (!holding)
        return input;
    for (MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (!is_held_by(ball, player))
            continue;
        if (ball->hold.stage == HOLD_AIMING)
            ball->hold.angle =
                real_clamp(ball->hold.angle + AIM_RATE * input_share(input.y) * step->dt,
                           -AIM_LIMIT, AIM_LIMIT);
        plan_shot(match, ball);
    }
    return (Input){0};
}

static void catch_ball(PlayerHit *hit) {
    if (hit->returned && hit->match->players[hit->player].swing.left > 0)
        hit->ball->hold = (BallHold){.stage = HOLD_CAUGHT};
}

static void begin_stage(BallHold *hold, HoldStage stage, double seconds) {
    hold->stage = stage;
    hold->left = hold->length = seconds;
}

static void end_stage(const Step *step, int slot) {
    Match *match = step->match;
    MatchStats *stats = &match->stats;
    MatchBall *ball = &match->balls[slot];
    plan_shot(match, ball);
    if (ball->hold.stage == HOLD_CAUGHT) {
        match->players[ball->player].swing.left = match->players[ball->player].swing.wait = 0;
        begin_stage(&ball->hold, HOLD_AIMING, AIM_SECONDS);
        warning_emit(step, EVENT_CATCH, slot, stats->rally_smashes);
    } else if (ball->hold.stage == HOLD_AIMING) {
        begin_stage(&ball->hold, HOLD_LOCKED, ball->hold.later);
        ball->hold.later = 0;
        warning_emit(step, EVENT_LOCK, slot, stats->rally_smashes);
    } else {
        stats->smash_speed = ball->hold.speed;
        stats->top_speed = real_max(stats->top_speed, stats->smash_speed);
        stats->smashes++;
        warning_launch(match, ball);
        warning_emit(step, EVENT_SMASH, slot, ++stats->rally_smashes);
    }
}

static void end_step(const Step *step) {
    Match *match = step->match;
    for (int player = 0; player < match_player_count(match); player++) {
        Swing *swing = &match->players[player].swing;
        if (swing->left == swing_seconds(match->rules.wide_swing, player))
            step_emit_for_player(step, EVENT_SWING, player, match->players[player].position);
        swing->left = real_max(swing->left - step->dt, 0);
        swing->wait = real_max(swing->wait - step->dt, 0);
    }
    if (match->phase == PHASE_COUNTDOWN) {
        match->stats.rally_smashes = 0;
        match->stats.smash_speed = 0;
    }
}

const RuleSet SMASH_RULES = {
    .needs_paddles = true,
    .take_input = take_input,
    .hit = catch_ball,
    .end_step = end_step,
    .end_stage = end_stage,
};
