/* Geometry for checking the physics. It uses libm, and shares no code with src/physics. */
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

/* Copies a body's numbers. */
OracleShape oracle_shape(const Body *body);

/* The distance from the shape to a point at `time`; negative inside. */
double oracle_gap(const OracleShape *shape, double time, double x, double y);

/* Does a ball that sets off at `time` get deeper than ORACLE_SLACK into the shape on its way? */
bool oracle_enters(const OracleShape *shape, const Ball *ball, double time, double duration);

/* How deep it gets, if it does: at most its radius and the shape's, for one that reaches the
   core. */
double oracle_depth(const OracleShape *shape, const Ball *ball, double time, double duration);

#endif
