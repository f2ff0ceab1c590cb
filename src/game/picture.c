#include "game/picture.h"

#include "game/bodies.h"
#include "game/movers.h"
#include "game/pickups.h"
#include "game/score.h"
#include "game/tick.h"

#include <string.h>

/* An aim line is found again for every frame, so its work and its length are limited. The
   ticks for which a ball is still held come on top. */
enum { AIM_LINE_EFFORT = 60000, AIM_LINE_TICKS = 3 * TICK_RATE, HELD_TICK_EFFORT = 100 };

/* A path that wind or gravity bends gets a point after every so many units. */
static const double CURVE_SPACING = 40;

typedef struct {
    AimLine *line; /* NULL once it is complete */
    double began;
    bool may_extend; /* the last point is not a bounce, so the next leg may replace it */
    Vec2 velocity;   /* of the ball at the start of the last segment */
} AimTracer;

/* The share of a leg that is flown before the ball crosses a paddle's line towards the goal, or
   more than 1 if it does not cross. */
static double share_before_paddle(const Leg *leg) {
    const int side = leg->start.velocity.x < 0 ? 0 : 1;
    const double face = side_paddle_face(side, leg->start.radius);
    const double before = (leg->start.position.x - face) * side_facing(side);
    const double after = (leg->end.position.x - face) * side_facing(side);
    const double rounding = 1e-6; /* a leg that hits the paddle ends right on its line */
    return before > rounding && after <= rounding ? real_min(before / (before - after), 1) : 2;
}

static void trace_leg(void *context, const Event *event) {
    const Leg *leg = event->leg;
    AimTracer *tracer = leg ? (AimTracer *)context + event->ball : NULL;
    if (!tracer || !tracer->line || event->match->balls[event->ball].hold.stage != HOLD_NONE)
        return;
    AimLine *line = tracer->line;
    const double share = share_before_paddle(leg);
    const bool straight =
        tracer->velocity.x == leg->start.velocity.x && tracer->velocity.y == leg->start.velocity.y;
    if (line->count == AIM_LINE_POINTS ||
        (tracer->may_extend &&
         (straight || vec2_length(vec2_sub(leg->start.position, line->points[line->count - 2])) <
                          CURVE_SPACING)))
        line->count--;
    else
        tracer->velocity = leg->start.velocity;
    line->arrives = share <= 1;
    line->points[line->count++] =
        line->arrives ? vec2_step(leg->start.position, leg->start.velocity, share * leg->duration)
                      : leg->end.position;
    line->seconds = event->match_time - (1 - real_min(share, 1)) * leg->duration - tracer->began;
    tracer->may_extend = !leg->hit;
    if (line->arrives)
        tracer->line = NULL;
}

/* Completes the lines of balls that have gone. Returns whether any line is still being traced, and
   sets `*held` if the ball of such a line has yet to leave. */
static bool is_tracing(AimTracer tracers[BALL_LIMIT], const Match *match, bool *held) {
    bool any = false;
    *held = false;
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const MatchBall *ball = &match->balls[slot];
        AimLine *line = tracers[slot].line;
        if (line && (!ball->live || (line->count > 1 && ball->hold.stage != HOLD_NONE)))
            tracers[slot].line = line = NULL;
        any |= line != NULL;
        *held |= line && line->count == 1 && ball->hold.stage != HOLD_NONE;
    }
    return any;
}

/* If nothing moves while the only ball is held, all but the last tick of its hold can be played as
   one step. Its flight is always played in ticks, so that it rounds as the real one will. */
static int ticks_in_step(const Match *match, const Arena *arena) {
    if (arena->spinner_count + arena->slider_count > 0 || match_pickups(match, arena) != 0 ||
        match_ball_count(match) != 1)
        return 1;
    const MatchBall *ball = match->balls;
    while (!ball->live)
        ball++;
    return ball->hold.stage == HOLD_NONE ? 1 : (int)real_max(ball->hold.left * TICK_RATE - 0.25, 1);
}

void aim_lines_find(AimLine lines[BALL_LIMIT], const Match *match, const Arena *arena) {
    static const Input no_input[PLAYER_LIMIT];
    AimTracer tracers[BALL_LIMIT];
    bool held = false;
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const MatchBall *ball = &match->balls[slot];
        AimLine *line = &lines[slot];
        line->count = ball->live && ball->hold.stage != HOLD_NONE;
        line->points[0] = ball->position;
        line->arrives = false;
        line->seconds = 0;
        tracers[slot] = (AimTracer){line->count > 0 ? line : NULL, .began = match->time};
    }
    if (!is_tracing(tracers, match, &held))
        return;
    const Observer observer = {trace_leg, tracers};
    Match copy = *match;
    if (match->rules
            .doubles) /* the line is for the back paddle too, so no forward one may end it */
        copy.pairs.against[GROUP_BALL] &= ~group_bit(GROUP_PLAYER);
    Effort effort = AIM_LINE_EFFORT;
    /* A frame may fall within a tick. Play the rest of that tick first, so that the copy's steps
       line up with the real match's. */
    const double into_tick =
        match->time * TICK_RATE - (double)(int64_t)(match->time * TICK_RATE + 1e-4);
    double played = into_tick > 1e-4 ? into_tick : 0;
    for (int flown = 0; flown < AIM_LINE_TICKS && effort > 0 && is_tracing(tracers, &copy, &held);
         flown += !held) {
        const double dt = (ticks_in_step(&copy, arena) - played) * TICK;
        effort += held ? HELD_TICK_EFFORT : 0;
        match_step_within(&copy, arena, no_input, dt, &observer, ALL_EVENTS, &effort);
        played = 0;
    }
}

static PlayerPicture picture_of_player(const Match *match, const Arena *arena, int player) {
    const Player *self = &match->players[player];
    PlayerPicture picture = {
        .box = arena->mode->box(self),
        .stunned = self->stun_left > 0,
        .match_point = score_is_match_point(match, player_side(player)),
        .score = match->score[player_side(player)],
        .swing = self->swing.left / swing_seconds(match->rules.wide_swing, player),
        .swing_wait = self->swing.left > 0 ? 0 : self->swing.wait / SWING_WAIT};
    memcpy(picture.effects, self->effects, sizeof picture.effects);
    return picture;
}

static void take_pieces(Picture *picture, const Match *match, const Arena *arena) {
    memcpy(picture->spinner_angles, match->spinner_angles, sizeof picture->spinner_angles);
    for (int i = 0; i < arena->slider_count; i++)
        picture->slider_centers[i] = movers_slider(match, arena, i, TICK).box.center;
    for (int i = 0; i < arena->piece_count; i++)
        picture->hits_left[i] = (uint8_t)(arena->pieces[i].hits - match->damage[i]);
}

static double speed_to_show(const Match *match) {
    double speed = match_ball_speed(match);
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live && ball->hold.stage == HOLD_WAITING)
            speed = real_max(speed, ball->hold.speed);
        if (ball->live && match->is_padded) /* it has its full speed too briefly to be read */
            speed = real_max(speed, ball->base_speed);
    }
    if (speed == 0 && match->phase == PHASE_RALLY)
        speed = match->stats.smash_speed;
    return speed > 0 ? speed : match->rules.serve_speed;
}

void picture_take_without_aims(Picture *picture, const Match *match, const Arena *arena) {
    *picture = (Picture){
        .tick = match->ticks,
        .time = match->time,
        .phase = match->phase,
        .walled = (match_solid_groups(match) & group_bit(GROUP_END_WALL)) != 0,
        .doubles = match->rules.doubles,
        .naive = match->rules.naive,
        .countdown = score_countdown(match),
        .receiver = match->receiver,
        .winner = match->winner,
        .ball_count = match_ball_count(match),
        .speed = speed_to_show(match),
        .rally = match->stats.rally,
        .longest_rally = match->stats.longest_rally,
        .stalls = match->stats.stalls,
        .top_speed = match->stats.top_speed,
        .rule_set = match->rules.rule_set,
        .wide_swing = match->rules.wide_swing,
        .pickups_offered = match_pickups(match, arena),
        .smashes = match->stats.rally_smashes,
        .smash_speed = match->stats.smash_speed,
        .pickup_kind = match->pickup_kind,
    };
    take_pieces(picture, match, arena);
    for (int player = 0; player < match_player_count(match); player++)
        picture->players[player] = picture_of_player(match, arena, player);
    for (int side = 0; side < SIDES; side++) {
        const Projectile *pickup = &match->pickups[side];

        picture->pickups[side] = (ProjectilePicture){pickup->live, pickups_box(pickup)};
    }
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const MatchBall *ball = &match->balls[slot];
        picture->balls[slot] = (BallPicture){
            ball->live,       ball->position,
            ball->hitter,     arena->mode->touch_limit - ball->touches,
            ball->hold.stage, ball->hold.length > 0 ? ball->hold.left / ball->hold.length : 0,
            ball->player};
    }
    for (int i = 0; i < BOLT_LIMIT; i++)
        picture->bolts[i] =
            (ProjectilePicture){match->bolts[i].live, pickups_bolt_box(&match->bolts[i])};
}

void picture_take(Picture *picture, const Match *match, const Arena *arena) {
    picture_take_without_aims(picture, match, arena);
    aim_lines_find(picture->aims, match, arena);
}

void picture_take_colliders(ColliderSnapshot *colliders, const Match *match, const Arena *arena) {
    bodies_build_world(match, arena, TICK, &colliders->world);
    colliders->ball_groups = match->pairs.against[GROUP_BALL];
    colliders->contacts = match->contacts;
}
