/* The oracle: independent geometry for checking the physics. It shares no code with src/physics,
   and measures distances where the physics solves for times, so the two are unlikely to share a
   bug. */
#ifndef PONG_VERIFY_ORACLE_H
#define PONG_VERIFY_ORACLE_H

#include "physics/sweep.h"

/* Units of overlap or drift that are put down to rounding. */
#define ORACLE_SLACK 1e-6

/* A rounded box in steady motion. */
typedef struct {
    double x, y, vx, vy;
    double angle, spin, cosine, sine;
    double half_x, half_y, radius, reach;
} OracleShape;

/* The oracle's copy of a body. */
OracleShape oracle_shape(const Body *body);

/* The distance from the shape to a point at `time`; negative inside. */
double oracle_gap(const OracleShape *shape, double time, double x, double y);

/* Does a ball that sets off at `time` get deeper than ORACLE_SLACK into the shape on its way? */
bool oracle_enters(const OracleShape *shape, const Ball *ball, double time, double duration);

/* How deep a ball gets into a shape, given that oracle_enters is true. The result is at most the
   sum of the two radii, which means that the ball's centre reached the core. */
double oracle_depth(const OracleShape *shape, const Ball *ball, double time, double duration);

#endif
