/* Trigonometry from arithmetic alone: the C library's differs in its last bit between platforms. */
#ifndef PONG_PHYSICS_TRIG_H
#define PONG_PHYSICS_TRIG_H

#include "physics/vec2.h"

#define PI 3.14159265358979323846
#define DEGREE (PI / 180)

/* (cos, sin) of an angle in radians. Good to about 1e-15 within a few turns of zero. */
Vec2 trig_direction(double angle);

/* The same angle, between -pi and pi. */
double trig_wrap(double angle);

#endif
