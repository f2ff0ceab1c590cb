#include "physics/naive.h"

typedef struct {
    Hit hit;
    double depth;
} Deepest;

static void keep_if_deeper(Deepest *deepest, const Ball *ball, const Box *box, Hit hit) {
    const Gap gap = box_gap(box, ball->position);
    if (ball->radius - gap.distance > deepest->depth) {
        hit.normal = gap.normal;
        *deepest = (Deepest){hit, ball->radius - gap.distance};
    }
}

static Deepest find_overlap(const Flight *flight) {
    const World *world = flight->world;
    const Box disc = box_disc(flight->ball.position, flight->ball.radius);
    Deepest deepest = {.depth = 0};
    IdSet nearby = world_near(world, box_bounds(&disc));
    for (int id = idset_pop(&nearby); id != ID_NONE; id = idset_pop(&nearby)) {
        const int group = world->scenery->group[id];
        if (flight->solid & group_bit(group))
            keep_if_deeper(&deepest, &flight->ball, &world->scenery->boxes[id],
                           (Hit){.id = id, .group = group});
    }
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        const Box box = body_box_at(body, flight->dt);
        if ((flight->solid & group_bit(body->group)) && !flight_passes(flight, body, flight->dt))
            keep_if_deeper(&deepest, &flight->ball, &box,
                           (Hit){body->id, body->group, .body = body});
    }
    return deepest;
}

void naive_run(Flight *flight, double dt, Bounds limits) {
    Ball *ball = &flight->ball;
    const Ball start = *ball;
    const Vec2 end = vec2_step(ball->position, ball->velocity, dt);
    flight_begin(flight, dt, FLIGHT_EFFORT_LIMIT);
    flight->time = dt;
    flight->distance = vec2_length(ball->velocity) * dt;
    ball->position = vec2(real_clamp(end.x, limits.min.x, limits.max.x),
                          real_clamp(end.y, limits.min.y, limits.max.y));

    Deepest overlap = find_overlap(flight);
    Hit *hit = overlap.depth > 0 ? &overlap.hit : NULL;
    if (hit) {
        ball->position = vec2_step(ball->position, hit->normal, overlap.depth);
        if (hit->body)
            hit->surface_speed = vec2_dot(body_velocity_at(hit->body, ball->position), hit->normal);
        flight_bounce(flight, hit);
    }
    if (flight->watch)
        flight->watch(flight, &start, dt, flight->state == FLIGHT_STOPPED ? NULL : hit);
}
