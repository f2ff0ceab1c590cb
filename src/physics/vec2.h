/* Vectors in the plane, and trigonometry that gives the same result on every platform. The y axis
   points down, so positive angles turn clockwise. */
#ifndef PONG_PHYSICS_VEC2_H
#define PONG_PHYSICS_VEC2_H

#include <math.h>

typedef struct {
    double x, y;
} Vec2;

/* Unlike fmin and fmax, these compile to one instruction and treat zeros alike everywhere. */
static inline double real_min(double a, double b) {
    return a < b ? a : b;
}

static inline double real_max(double a, double b) {
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high) {
    return real_min(real_max(value, low), high);
}

static inline Vec2 vec2(double x, double y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 a, double k) {
    return vec2(a.x * k, a.y * k);
}

/* a + k·b */
static inline Vec2 vec2_step(Vec2 a, Vec2 b, double k) {
    return vec2(a.x + b.x * k, a.y + b.y * k);
}

static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length(Vec2 a) {
    return sqrt(vec2_dot(a, a));
}

/* `a` scaled to length 1. The zero vector gives (1, 0). */
static inline Vec2 vec2_unit(Vec2 a) {
    const double length = vec2_length(a);
    return length > 0 ? vec2(a.x / length, a.y / length) : vec2(1, 0);
}

/* A quarter turn clockwise. */
static inline Vec2 vec2_perp(Vec2 a) {
    return vec2(-a.y, a.x);
}

/* Turns `a` by the angle of the unit vector `axis`. */
static inline Vec2 vec2_rotate(Vec2 a, Vec2 axis) {
    return vec2(a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x);
}

static inline Vec2 vec2_unrotate(Vec2 a, Vec2 axis) {
    return vec2(vec2_dot(axis, a), vec2_cross(axis, a));
}

#define PI 3.14159265358979323846
#define DEGREE (PI / 180)

/* (cos, sin) of an angle in radians, accurate to about 1e-15 within a few turns of zero. It uses
   arithmetic alone, because the C library's last bit differs between platforms. */
Vec2 trig_direction(double angle);

/* The same angle, between -pi and pi. */
double trig_wrap(double angle);

#endif
