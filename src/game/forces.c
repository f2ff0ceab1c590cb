#include "game/forces.h"

void forces_init(Forces *forces, const Arena *arena, int zone_count, double dt) {
    forces->arena = arena;
    forces->dt = dt;
    forces->zone_count = zone_count;
    forces->off_beat = forces->normal = vec2(0, 0);
    for (int i = 0; i < zone_count; i++) {
        forces->passages[i] = (Passage){.id = ID_ZONE + i};
        forces->winds[i] = (Wind){.throughout = true};
    }
}

/* Gravity, and the wind that has acted just like it all through the step. */
static Vec2 steady_pull(const Forces *forces) {
    Vec2 pull = {0, forces->arena->gravity};
    for (int i = 0; i < forces->zone_count; i++) {
        if (forces->winds[i].throughout)
            pull = vec2_add(pull, forces->arena->pushes[i]);
    }
    return pull;
}

static Vec2 reflect(Vec2 vector, Vec2 normal) {
    return vec2_step(vector, normal, -2 * vec2_dot(vector, normal));
}

void forces_add_leg(Forces *forces, const Leg *leg, double time) {
    const double began = real_max(time - leg->duration, 0);
    for (int i = 0; i < forces->zone_count; i++) {
        Wind *wind = &forces->winds[i];
        const Box *zone = &forces->arena->scenery.boxes[ID_ZONE + i];
        const double inside =
            contacts_sweep(&forces->passages[i], zone, &leg->start, began, leg->duration);
        wind->throughout &= inside == leg->duration && forces->passages[i].inside;
        wind->gained = vec2_step(wind->gained, forces->arena->pushes[i], inside);
        if (leg->hit)
            wind->gained = leg->aimed ? vec2(0, 0) : reflect(wind->gained, leg->hit->normal);
    }
    if (leg->aimed) {
        forces->off_beat = vec2(0, 0);
    } else if (leg->hit && vec2_dot(steady_pull(forces), leg->hit->normal) != 0) {
        const Vec2 change = vec2_sub(leg->end.velocity, leg->start.velocity);
        forces->off_beat = vec2_step(forces->off_beat, change, time - forces->dt / 2);
        forces->normal = leg->hit->normal;
    }
}

/* The speed with this square, or 0, and the sign of `old`. */
static double speed_like(double old, double square) {
    const double speed = sqrt(real_max(square, 0));
    return old < 0 ? -speed : speed;
}

/*
 * Under a steady pull, a leg's velocity is the true one of the middle of its step, and free flight
 * keeps its energy exactly. A bounce at any other moment mirrors a velocity that is too early or
 * too late, and gains the energy pull · off_beat. That is taken out of the speed along the normal.
 */
static Vec2 keep_energy(const Forces *forces, Vec2 velocity, Vec2 pull) {
    const double surplus = vec2_dot(pull, forces->off_beat);
    if (surplus == 0)
        return velocity;
    const Vec2 normal = forces->normal;
    const Vec2 now = vec2_unrotate(vec2_step(velocity, pull, forces->dt / 2), normal);
    const double left = now.x * now.x - 2 * surplus;
    velocity = vec2_step(velocity, normal, speed_like(now.x, left) - now.x);
    /* A ball that all but rolls has too little. On a slope the excess would build up. */
    if (left < 0 && vec2_cross(pull, normal) != 0)
        velocity =
            vec2_step(velocity, vec2_perp(normal), speed_like(now.y, now.y * now.y + left) - now.y);
    return velocity;
}

Vec2 forces_apply(const Forces *forces, Vec2 velocity, double time) {
    const Vec2 pull = steady_pull(forces);
    if (time == forces->dt)
        velocity = keep_energy(forces, velocity, pull);
    for (int i = 0; i < forces->zone_count; i++) {
        const Wind *wind = &forces->winds[i];
        if (wind->throughout)
            velocity = vec2_step(velocity, forces->arena->pushes[i], time);
        else if (forces->passages[i].touched)
            velocity = vec2_add(velocity, wind->gained);
    }
    velocity.y += forces->arena->gravity * time;
    return velocity;
}
