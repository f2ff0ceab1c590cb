#include "verify/oracle.h"

#include <math.h>

typedef struct {
    double x, y;
} Point;

static double min_of(double a, double b) {
    return a < b ? a : b;
}

static double max_of(double a, double b) {
    return a > b ? a : b;
}

static double norm(double x, double y) {
    return sqrt(x * x + y * y);
}

OracleShape oracle_shape(const Body *body) {
    const Box *box = &body->box;
    const double angle = atan2(box->axis.y, box->axis.x);
    return (OracleShape){
        box->center.x,    box->center.y, body->velocity.x,
        body->velocity.y, angle,         body->spin,
        cos(angle),       sin(angle),    box->half.x,
        box->half.y,      box->radius,   norm(box->half.x, box->half.y) + box->radius};
}

static Point to_local(const OracleShape *shape, double time, double x, double y) {
    const double c = shape->spin != 0 ? cos(shape->angle + shape->spin * time) : shape->cosine;
    const double s = shape->spin != 0 ? sin(shape->angle + shape->spin * time) : shape->sine;
    x -= shape->x + shape->vx * time;
    y -= shape->y + shape->vy * time;
    return (Point){x * c + y * s, y * c - x * s};
}

static double point_to_core(const OracleShape *shape, Point p) {
    return norm(max_of(fabs(p.x) - shape->half_x, 0), max_of(fabs(p.y) - shape->half_y, 0));
}

double oracle_gap(const OracleShape *shape, double time, double x, double y) {
    return point_to_core(shape, to_local(shape, time, x, y)) - shape->radius;
}

static double point_to_segment(Point p, Point a, Point b) {
    const Point d = {b.x - a.x, b.y - a.y};
    const double along = (p.x - a.x) * d.x + (p.y - a.y) * d.y;
    const double k = along <= 0 ? 0 : min_of(along / (d.x * d.x + d.y * d.y), 1);
    return norm(a.x + k * d.x - p.x, a.y + k * d.y - p.y);
}

/* Does the segment come nearer than `limit` to the core? */
static bool segment_within(const OracleShape *shape, Point a, Point b, double limit) {
    const double hx = shape->half_x;
    const double hy = shape->half_y;
    const double beside = max_of(min_of(a.x, b.x) - hx, -hx - max_of(a.x, b.x));
    const double above = max_of(min_of(a.y, b.y) - hy, -hy - max_of(a.y, b.y));
    if (beside >= limit || above >= limit)
        return false;
    const double off_line =
        fabs(a.x * b.y - a.y * b.x) - hx * fabs(b.y - a.y) - hy * fabs(b.x - a.x);
    if (beside <= 0 && above <= 0 && off_line <= 0)
        return true;
    if (off_line > limit * norm(b.x - a.x, b.y - a.y))
        return false;
    /* Convex shapes that do not cross are nearest at a corner of one of them. */
    double least = min_of(point_to_core(shape, a), point_to_core(shape, b));
    for (int i = 0; i < 4; i++)
        least = min_of(least, point_to_segment((Point){i & 1 ? hx : -hx, i & 2 ? hy : -hy}, a, b));
    return least < limit;
}

bool oracle_enters(const OracleShape *shape, const Ball *ball, double time, double duration) {
    const Point from = {ball->position.x, ball->position.y};
    const Point move = {ball->velocity.x * duration, ball->velocity.y * duration};
    const Point to = {from.x + move.x, from.y + move.y};
    const double limit = shape->radius + ball->radius - ORACLE_SLACK;
    if (shape->spin != 0 &&
        point_to_segment((Point){shape->x, shape->y}, from, to) > shape->reach + ball->radius)
        return false;
    const Point a = to_local(shape, time, from.x, from.y);
    const Point b = to_local(shape, time + duration, to.x, to.y);
    if (shape->spin == 0)
        return segment_within(shape, a, b, limit);

    /* Seen from a spinner the path curves, but strays at most this far from its chord. */
    const double turn = fabs(shape->spin) * duration;
    const double far = max_of(norm(a.x, a.y), norm(b.x, b.y));
    const double stray = (2 * turn * norm(move.x, move.y) + turn * turn * far) / 8;
    if (!segment_within(shape, a, b, limit + stray))
        return false;
    if (stray < ORACLE_SLACK / 4)
        return true;
    const Ball later = {{from.x + move.x / 2, from.y + move.y / 2}, ball->velocity, ball->radius};
    return oracle_enters(shape, ball, time, duration / 2) ||
           oracle_enters(shape, &later, time + duration / 2, duration / 2);
}

double oracle_depth(const OracleShape *shape, const Ball *ball, double time, double duration) {
    double reached = 0;
    double missed = ball->radius + shape->radius;
    while (missed - reached > ORACLE_SLACK) {
        const double depth = (reached + missed) / 2;
        const Ball smaller = {ball->position, ball->velocity, ball->radius - depth};
        *(oracle_enters(shape, &smaller, time, duration) ? &reached : &missed) = depth;
    }
    return reached + ORACLE_SLACK;
}
