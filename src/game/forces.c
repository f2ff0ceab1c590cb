#include "game/forces.h"

/* A ball that hovers on the edge of a zone could cross it any number of times in a step. */
enum { CROSSING_LIMIT = 2 * ZONE_LIMIT };

/* Enough to find the moment of a crossing to the last digit. */
enum { CROSSING_HALVINGS = 52 };

static const Box *zone_box(const Forces *forces, int zone) {
    return &forces->arena->scenery.boxes[ID_ZONE + zone];
}

static double gap_to_zone(const Box *zone, const Ball *ball) {
    return box_gap(zone, ball->position).distance - ball->radius;
}

static bool is_in_zone(const Box *zone, const Ball *ball) {
    return gap_to_zone(zone, ball) <= 0;
}

/* Gravity, plus the wind of every zone that the ball has been in for the whole step. */
static Vec2 steady_acceleration(const Forces *forces) {
    Vec2 acceleration = {0, forces->arena->gravity};
    for (int i = 0; i < forces->zone_count; i++) {
        if (forces->winds[i].throughout)
            acceleration = vec2_add(acceleration, forces->arena->zone_accelerations[i]);
    }
    return acceleration;
}

Vec2 forces_begin(Forces *forces, const Arena *arena, int zone_count, const Ball *ball, double dt) {
    forces->arena = arena;
    forces->dt = dt;
    forces->zone_count = zone_count;
    forces->bounce_timing_error = forces->normal = vec2(0, 0);
    forces->nearest_edge = HUGE_VAL;
    for (int i = 0; i < zone_count; i++) {
        const double gap = gap_to_zone(zone_box(forces, i), ball);
        const bool inside = gap <= 0;
        forces->nearest_edge = real_min(forces->nearest_edge, fabs(gap));
        forces->passages[i] = (SensorPass){.id = ID_ZONE + i};
        forces->winds[i] =
            (Wind){inside, vec2_scale(arena->zone_accelerations[i], inside ? -dt / 2 : 0)};
    }
    return vec2_step(ball->velocity, steady_acceleration(forces), dt / 2);
}

static Ball on_parabola(const Ball *ball, Vec2 acceleration, double time) {
    return (Ball){
        vec2_step(ball->position, vec2_step(ball->velocity, acceleration, time / 2), time),
        vec2_step(ball->velocity, acceleration, time), ball->radius};
}

/* Does the ball go into a zone, or out if it is `inside`, within `*time` seconds? If so, shortens
   `*time` to that moment. */
static bool find_crossing(const Box *zone, bool inside, const Ball *ball, Vec2 acceleration,
                          double *time) {
    double before = 0;
    double after = *time;
    if (!inside) { /* the ball may pass right through, so test the middle of its passage */
        const Ball chord = {ball->position, vec2_step(ball->velocity, acceleration, *time / 2),
                            ball->radius};
        SensorPass passage = {0};
        if (contacts_sweep(&passage, zone, &chord, 0, *time) > 0 && !passage.inside)
            after = (passage.first + passage.last) / 2;
    }
    Ball there = on_parabola(ball, acceleration, after);
    if (is_in_zone(zone, &there) == inside)
        return false;
    for (int i = 0; i < CROSSING_HALVINGS; i++) {
        const double middle = (before + after) / 2;
        there = on_parabola(ball, acceleration, middle);
        if (is_in_zone(zone, &there) == inside)
            before = middle;
        else
            after = middle;
    }
    *time = after;
    return true;
}

bool forces_cross_zones(const Forces *forces, const Ball *ball, FreeFlight *flight) {
    const double top_speed =
        vec2_length(ball->velocity) + vec2_length(steady_acceleration(forces)) * forces->dt;
    if (forces->nearest_edge > top_speed * forces->dt + 1) /* the unit is a margin for rounding */
        return false;
    Ball now = *ball;
    Vec2 gain = {0, 0}; /* the chord's velocity minus the ball's at the start */
    int crossings = 0;
    for (double left = forces->dt; left > 0; crossings++) {
        bool inside[ZONE_LIMIT];
        Vec2 acceleration = {0, forces->arena->gravity};
        for (int i = 0; i < forces->zone_count; i++) {
            inside[i] = is_in_zone(zone_box(forces, i), &now);
            acceleration = vec2_step(acceleration, forces->arena->zone_accelerations[i], inside[i]);
        }
        double time = left;
        bool crosses = false;
        for (int i = 0; i < forces->zone_count && crossings < CROSSING_LIMIT; i++)
            crosses |= find_crossing(zone_box(forces, i), inside[i], &now, acceleration, &time);
        if (!crosses && crossings == 0)
            return false;
        now = on_parabola(&now, acceleration, time);
        gain = vec2_step(gain, acceleration, time * (left - time / 2) / forces->dt);
        left -= time;
    }
    *flight = (FreeFlight){vec2_add(ball->velocity, gain), now.velocity};
    return true;
}

static Vec2 reflect(Vec2 vector, Vec2 normal) {
    return vec2_step(vector, normal, -2 * vec2_dot(vector, normal));
}

void forces_add_leg(Forces *forces, const Leg *leg, double time) {
    const bool is_restarted = leg->aimed || leg->padded; /* the ball's old speed is forgotten */
    const double began = real_max(time - leg->duration, 0);
    for (int i = 0; i < forces->zone_count; i++) {
        Wind *wind = &forces->winds[i];
        const double inside = contacts_sweep(&forces->passages[i], zone_box(forces, i), &leg->start,
                                             began, leg->duration);
        wind->throughout &= inside == leg->duration && forces->passages[i].inside;
        wind->gained = vec2_step(wind->gained, forces->arena->zone_accelerations[i], inside);
        if (leg->hit)
            wind->gained = is_restarted ? vec2(0, 0) : reflect(wind->gained, leg->hit->normal);
    }
    if (is_restarted) {
        forces->bounce_timing_error = vec2(0, 0);
    } else if (leg->hit && vec2_dot(steady_acceleration(forces), leg->hit->normal) != 0) {
        const Vec2 change = vec2_sub(leg->end.velocity, leg->start.velocity);
        forces->bounce_timing_error =
            vec2_step(forces->bounce_timing_error, change, time - forces->dt / 2);
        forces->normal = leg->hit->normal;
    }
}

/* The square root of `square`, or 0 if that is negative, with the sign of `old`. */
static double signed_root(double old, double square) {
    const double speed = sqrt(real_max(square, 0));
    return old < 0 ? -speed : speed;
}

/* Under a steady acceleration, a leg's velocity is the true velocity at the middle of the step, and
   free flight keeps its energy exactly. A bounce at any other moment mirrors a velocity that is too
   early or too late, and so gains the energy acceleration · bounce_timing_error. This takes that
   energy out of the speed along the normal. */
static Vec2 conserve_energy(const Forces *forces, Vec2 velocity, Vec2 acceleration) {
    const double surplus = vec2_dot(acceleration, forces->bounce_timing_error);
    if (surplus == 0)
        return velocity;
    const Vec2 normal = forces->normal;
    const Vec2 now = vec2_unrotate(velocity, normal);
    const double left = now.x * now.x - 2 * surplus;
    velocity = vec2_step(velocity, normal, signed_root(now.x, left) - now.x);
    /* A ball that is almost rolling has too little speed along the normal to take it from. On a
       slope the rest would build up, so take it from the speed along the surface. */
    if (left < 0 && vec2_cross(acceleration, normal) != 0)
        velocity = vec2_step(velocity, vec2_perp(normal),
                             signed_root(now.y, now.y * now.y + left) - now.y);
    return velocity;
}

Vec2 forces_end(const Forces *forces, Vec2 velocity, double time) {
    const Vec2 acceleration = steady_acceleration(forces);
    velocity = vec2_step(velocity, acceleration, time - forces->dt / 2);
    if (time == forces->dt)
        velocity = conserve_energy(forces, velocity, acceleration);
    for (int i = 0; i < forces->zone_count; i++) {
        if (!forces->winds[i].throughout)
            velocity = vec2_add(velocity, forces->winds[i].gained);
    }
    return velocity;
}
