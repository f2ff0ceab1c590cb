#include "verify/runner_judge.h"

#include <math.h>

/* How deep a runner may be in a solid: at rest against it, and in passing round its corner. */
static const double RESTING_DEPTH = 0.021;
static const double PASSING_DEPTH = 0.16;

/* The limits that docs/collision.md states for a runner's move. */
static const double WALK_SHARE = 0.8;
static const double LANDING_GAP = 2;
static const double SHOVE_SPEED = 1920;
static const double CREST_DEPTH = 1;
static const double GENTLE_SLOPE = 0.25;

/* A runner is checked as this many balls on either side of its middle one. */
enum { BALLS_EACH_SIDE = 4 };

static double ground_at(const Ground *ground, double x) {
    const Vec2 *right = &ground->points[1];
    while (right->x < x)
        right++;
    return right[-1].y + (right->y - right[-1].y) * (x - right[-1].x) / (right->x - right[-1].x);
}

static bool enters(const OracleShape *runner, const OracleShape *solid, double dt, double passing) {
    const Ball around = {{runner->x, runner->y}, {runner->vx, runner->vy}, runner->reach};
    if (!oracle_enters(solid, &around, 0, dt))
        return false;
    for (int i = -BALLS_EACH_SIDE; i <= BALLS_EACH_SIDE; i++) {
        const double x = runner->x + runner->half_x * i / BALLS_EACH_SIDE;
        const Ball ball = {{x, runner->y}, around.velocity, runner->radius - passing};
        if (oracle_gap(solid, 0, x, runner->y) < runner->radius - RESTING_DEPTH ||
            oracle_enters(solid, &ball, 0, dt))
            return true;
    }
    return false;
}

static bool is_under_ground(const OracleShape *runner, const Ground *ground, double dt) {
    const double sole = runner->y + runner->radius;
    for (int i = 0; i < ground->count && runner->vx != 0; i++) {
        const double time = (ground->points[i].x - runner->x) / runner->vx;
        if (time > 0 && time < dt &&
            sole + runner->vy * time > ground->points[i].y + CREST_DEPTH + ORACLE_SLACK)
            return true;
    }
    return sole > ground_at(ground, runner->x) + ORACLE_SLACK;
}

/* Is its body in a steep piece of the ground, at rest or on its way? */
static bool is_in_slope(const OracleShape *runner, const Ground *ground, double dt) {
    const double reach = runner->reach + fabs(runner->vx) * dt;
    for (const Vec2 *a = ground->points; a < ground->points + ground->count - 1; a++) {
        const Vec2 span = {a[1].x - a->x, a[1].y - a->y};
        if (fabs(span.y) <= GENTLE_SLOPE * span.x || a[1].x < runner->x - reach ||
            a->x > runner->x + reach)
            continue;
        const Box piece = {
            {a->x + span.x / 2, a->y + span.y / 2}, {hypot(span.x, span.y) / 2, 0}, span, 0};
        const OracleShape slope = oracle_shape(&(Body){.box = piece});
        if (enters(runner, &slope, dt, CREST_DEPTH + PASSING_DEPTH))
            return true;
    }
    return false;
}

static bool is_too_fast(const RunnerStep *step) {
    const OracleShape *runner = step->runner;
    const double terminal = sqrt(2 * step->arena->gravity * COURT_HEIGHT);
    double most = (WALK_SHARE * step->paddle_speed + terminal) * step->dt + LANDING_GAP;
    for (int i = 0; i < step->arena->spinner_count; i++) {
        const OracleShape *spinner = &step->pieces[step->arena->spinners[i]];
        if (hypot(runner->x - spinner->x, runner->y - spinner->y) <
            spinner->reach + runner->reach + most) {
            most += SHOVE_SPEED * step->dt;
            break;
        }
    }
    for (int i = 0; i < step->arena->slider_count; i++) {
        const Piece *piece = &step->arena->pieces[step->arena->sliders[i]];
        const OracleShape *slider = &step->pieces[step->arena->sliders[i]];
        const double move = 2 * hypot(piece->slide.x, piece->slide.y) / piece->period * step->dt;
        if (oracle_gap(slider, 0, runner->x, runner->y) < runner->reach + most + move)
            most += SHOVE_SPEED * step->dt + move;
    }
    return fmax(fabs(runner->vx), fabs(runner->vy)) * step->dt > most + ORACLE_SLACK;
}

const char *runner_judge(RunnerState *state, const RunnerStep *step) {
    const OracleShape *runner = step->runner;
    const Ground *ground = &step->arena->ground;
    const RunnerState before = *state;
    const bool stuck =
        before.seen ? before.stuck
                    : runner->y == runner->radius &&
                          (is_under_ground(runner, ground, 0) || is_in_slope(runner, ground, 0));
    *state = (RunnerState){true, stuck, runner->x + runner->vx * step->dt,
                           runner->y + runner->vy * step->dt, runner->radius};
    /* Between steps only growth moves it: up from its feet, and off the end of its half. */
    const double shift =
        runner->radius == before.radius ? 0 : fabs(runner->radius - before.radius) + 2;
    if (is_too_fast(step) ||
        (before.seen &&
         fmax(fabs(runner->x - before.x), fabs(runner->y - before.y)) > shift + ORACLE_SLACK))
        return "a runner jumped from one place to another";
    if (runner->y < runner->radius - RESTING_DEPTH ||
        fabs(runner->x - (400 + 800 * step->side)) + runner->reach > 400 + ORACLE_SLACK)
        return "a runner left its half of the court";
    if (stuck)
        return NULL;
    if (is_under_ground(runner, ground, step->dt))
        return "a runner went under the ground";
    if (is_in_slope(runner, ground, step->dt))
        return "a runner sank into a slope";
    for (int i = 0; i < step->arena->piece_count; i++) {
        if (step->arena->pieces[i].kind != PIECE_GROUND && step->bricks[i].until >= 0 &&
            enters(runner, &step->pieces[i], step->dt, PASSING_DEPTH))
            return "a runner entered a solid";
    }
    return NULL;
}
