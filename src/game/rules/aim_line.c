#include "game/rules/aim_line.h"

#include "game/smash.h"
#include "game/tick.h"

/* It is found again for every frame, so it may take only a little work. */
enum { LINE_EFFORT = 60000, LINE_TICKS = 4 * TICK_RATE };

/* A path that wind or gravity bends gets a point after every so many units. */
static const double CURVE_SPACING = 40;

typedef struct {
    AimLine *line;
    int slot;
    double began;
    bool may_extend; /* the last point is no corner, and can be moved on */
    Vec2 velocity;   /* since the point before it */
} AimTracer;

static bool aim_line_is_done(const AimLine *line) {
    return line->arrives || line->count == AIM_LINE_POINTS;
}

/* How much of a leg is flown before it comes in over a paddle's line, or else more than all of
   it. */
static double share_before_line(const Leg *leg) {
    const int side = leg->start.velocity.x < 0 ? 0 : 1;
    const double face = side_paddle_face(side, leg->start.radius);
    const double before = (leg->start.position.x - face) * side_facing(side);
    const double after = (leg->end.position.x - face) * side_facing(side);
    const double rounding = 1e-6; /* a leg that the paddle ends, ends on its line */
    return before > rounding && after <= rounding ? real_min(before / (before - after), 1) : 2;
}

static void trace_leg(void *context, const Event *event) {
    AimTracer *tracer = context;
    AimLine *line = tracer->line;
    const Leg *leg = event->leg;
    if (!leg || event->ball != tracer->slot || aim_line_is_done(line) ||
        vec2_length(leg->start.velocity) == 0)
        return;
    const double share = share_before_line(leg);
    const bool straight =
        tracer->velocity.x == leg->start.velocity.x && tracer->velocity.y == leg->start.velocity.y;
    if (tracer->may_extend &&
        (straight ||
         vec2_length(vec2_sub(leg->start.position, line->points[line->count - 2])) < CURVE_SPACING))
        line->count--;
    else
        tracer->velocity = leg->start.velocity;
    line->arrives = share <= 1;
    line->points[line->count++] =
        line->arrives ? vec2_step(leg->start.position, leg->start.velocity, share * leg->duration)
                      : leg->end.position;
    line->seconds = event->moment - (1 - real_min(share, 1)) * leg->duration - tracer->began;
    tracer->may_extend = !leg->hit;
}

void aim_line_find(AimLine *line, const Match *match, const Arena *arena, int side) {
    static const Input no_input[SIDES];
    const MatchBall *ball = smash_held_ball(match, side);
    line->count = 0;
    line->arrives = false;
    line->seconds = 0;
    if (!ball)
        return;
    line->points[line->count++] = ball->position;
    AimTracer tracer = {line, (int)(ball - match->balls), .began = match->time};
    const Observer observer = {trace_leg, &tracer};
    Match copy = *match;
    Effort effort = LINE_EFFORT;
    /* A frame may fall within a tick. The rest of that comes first, to keep to the match's beat. */
    const double into_tick =
        match->time * TICK_RATE - (double)(int64_t)(match->time * TICK_RATE + 1e-4);
    double dt = into_tick > 1e-4 ? (1 - into_tick) * TICK : TICK;
    for (int i = 0;
         i < LINE_TICKS && effort > 0 && !aim_line_is_done(line) && copy.balls[tracer.slot].live;
         i++) {
        match_step_within(&copy, arena, no_input, dt, &observer, &effort);
        dt = TICK;
    }
}
