#include "judge.h"

/* Depths are found to within this, in units. */
static const double PRECISION = 1e-8;

/* A solid this near the ball may have struck it. It is more than Box2D's allowance for contact. */
static const double TOUCH = 2;

/* The ball's centre at one moment of a step. */
typedef struct {
    Vec2 position;
    double time;
} Fix;

/* Where the ball is as the solid sees it: the solid's line lies along x, about the origin. */
static Vec2 seen_from(const Capsule *solid, Fix fix) {
    const Vec2 center = vec2_step(solid->center, solid->velocity, fix.time);
    return vec2_unrotate(vec2_sub(fix.position, center), capsule_axis(solid, fix.time));
}

static double point_to_segment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 span = vec2_sub(b, a);
    const double square = vec2_dot(span, span);
    const double share = square > 0 ? vec2_dot(vec2_sub(point, a), span) / square : 0;
    return vec2_length(vec2_sub(point, vec2_step(a, span, real_clamp(share, 0, 1))));
}

/* The least room between the solid and a ball that it sees go straight from `a` to `b`. */
static double chord_gap(const Capsule *solid, Vec2 a, Vec2 b) {
    const Vec2 left = {-solid->half, 0};
    const Vec2 right = {solid->half, 0};
    double distance = 0;
    if (a.y * b.y >= 0 || fabs(a.x + (b.x - a.x) * a.y / (a.y - b.y)) > solid->half)
        distance =
            real_min(real_min(point_to_segment(a, left, right), point_to_segment(b, left, right)),
                     real_min(point_to_segment(left, a, b), point_to_segment(right, a, b)));
    return distance - solid->radius - SCENE_BALL_RADIUS;
}

static double gap_at(const Capsule *solid, Fix fix) {
    const Vec2 seen = seen_from(solid, fix);
    const double beyond = real_max(fabs(seen.x) - solid->half, 0);
    return vec2_length(vec2(beyond, seen.y)) - solid->radius - SCENE_BALL_RADIUS;
}

double judge_gap(const Capsule *solid, Vec2 position) {
    return gap_at(solid, (Fix){position, 0});
}

/* A quick test that spares most legs the full one. */
static bool is_far(const Capsule *solid, Fix from, Fix to) {
    const double reach = solid->radius + SCENE_BALL_RADIUS;
    if (solid->spin != 0) {
        const double slide = vec2_length(solid->velocity) * SCENE_STEP;
        return point_to_segment(solid->center, from.position, to.position) >
               solid->half + reach + slide;
    }
    const double a = seen_from(solid, from).y;
    const double b = seen_from(solid, to).y;
    return real_min(a, b) > reach || real_max(a, b) < -reach;
}

/* The greater of `depth` and the deepest overlap anywhere on a leg. A spinning solid sees the leg
   as a curve, which is halved until its chord is near enough or clearly outside. */
static double deepest(const Capsule *solid, Fix from, Fix to, double depth) {
    if (is_far(solid, from, to))
        return depth;
    const Vec2 a = seen_from(solid, from);
    const Vec2 b = seen_from(solid, to);
    const Vec2 travel = vec2_sub(to.position, from.position);
    const double turn = fabs(solid->spin * (to.time - from.time));
    const double furthest = real_max(vec2_length(a), vec2_length(b));
    const double bulge = turn * (2 * vec2_length(travel) + turn * furthest) / 8;
    const double overlap = -chord_gap(solid, a, b);
    if (bulge <= PRECISION || overlap + bulge <= depth)
        return real_max(depth, overlap);
    const Fix middle = {vec2_step(from.position, travel, 0.5), (from.time + to.time) / 2};
    return deepest(solid, middle, to,
                   deepest(solid, from, middle, real_max(depth, overlap - bulge)));
}

/* The speed of the solid's fastest point. */
static double top_speed(const Capsule *solid) {
    return vec2_length(solid->velocity) + fabs(solid->spin) * (solid->half + solid->radius);
}

/* A moving solid may change the ball's speed by twice its own, as in an elastic bounce. */
static double speed_change_allowed(const Capsule *solids, Fix fix) {
    double allowed = 0;
    for (int i = 0; i < SCENE_MOVERS; i++) {
        if (gap_at(&solids[i], fix) < TOUCH)
            allowed += 2 * top_speed(&solids[i]);
    }
    return allowed;
}

/* Is the ball past the middle of a wall, as seen from the middle of the court? */
static bool is_outside(const Scene *scene) {
    const Fix inside = {scene->solids[SCENE_PADDLES].center, 0};
    for (int i = SCENE_MOVERS; i < SCENE_SOLIDS; i++) {
        const Capsule *wall = &scene->solids[i];
        if (!(seen_from(wall, (Fix){scene->position, 0}).y * seen_from(wall, inside).y > 0))
            return true;
    }
    return false;
}

void judge_step(Verdict *verdict, const Scene *before, const Scene *after, const Path *path) {
    Capsule solids[SCENE_SOLIDS]; /* moving as they really did, whatever was asked of them */
    bool held = false;
    for (int i = 0; i < SCENE_SOLIDS; i++) {
        solids[i] = before->solids[i];
        solids[i].velocity =
            vec2_scale(vec2_sub(after->solids[i].center, solids[i].center), 1 / SCENE_STEP);
        solids[i].spin = (after->solids[i].angle - solids[i].angle) / SCENE_STEP;
        solids[i].axis = capsule_axis(&before->solids[i], 0);
        held = held || (i < SCENE_MOVERS && top_speed(&solids[i]) == 0);
    }

    Fix from = {before->position, 0};
    for (int i = 0; i < path->count; i++) {
        const PathLeg *leg = &path->legs[i];
        const double length = vec2_length(vec2_sub(leg->end, from.position));
        Fix to = {leg->end, SCENE_STEP};
        if (i + 1 < path->count)
            to.time = real_min(from.time + (length > 0 ? length / leg->speed : 0), SCENE_STEP);
        for (int solid = 0; solid < SCENE_SOLIDS; solid++)
            verdict->depth = deepest(&solids[solid], from, to, verdict->depth);

        const double allowed = speed_change_allowed(solids, from);
        verdict->speed += real_clamp(leg->speed - verdict->last_speed, -allowed, allowed);
        verdict->last_speed = leg->speed;
        verdict->distance += length;
        verdict->flown += length > 0 ? length / verdict->speed : 0;
        from = to;
    }
    verdict->escaped = is_outside(after);
    verdict->holds += held;
    verdict->steps++;
}
