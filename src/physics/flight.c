#include "physics/flight.h"

#include <assert.h>
#include <stddef.h>

/* At this depth advance() returns its remaining time to a loop, so that the stack stays small. */
enum { DEPTH_LIMIT = 64 };

/* A leg shorter than this, from one solid to another, means that the ball is short of room. */
static const double SHORT_LEG = 1;

/* A ball rattles when it flies one short leg after another. If it is going to escape from a wedge
   by itself, it nearly always does so in fewer legs than this. */
enum { RATTLE_LIMIT = 64 };

/* A ball that flies less than JAM_DISTANCE in JAM_BOUNCES bounces is jammed, for example in a slot
   of its own width. */
static const double JAM_DISTANCE = 0.01;
enum { JAM_BOUNCES = 128 };

/* The effort of a leg, besides that of the solids that it is tested against. */
enum { LEG_EFFORT = 5 };

/* If this much effort cannot show that a body misses a stalled ball, assume that it hits. */
enum { WAITING_EFFORT = 20000 };

/* A ball leaves an advancing surface this many times faster than the surface follows. */
static const double SEPARATION_FACTOR = 1.25;

/* The shallowest angle, in radians, at which a ball leaves a surface. It is large enough that
   rounding cannot point the ball back into the surface. */
static const double MIN_ANGLE = 1e-9;

Vec2 flight_mirror(Vec2 velocity, Vec2 normal) {
    return vec2_step(velocity, normal, -2 * real_min(vec2_dot(velocity, normal), 0));
}

/* Turns a ball's velocity away from a surface until the ball outruns that surface. The ball gains
   speed only if turning is not enough. */
static Vec2 leave_surface(Vec2 velocity, const Hit *hit) {
    const double speed = vec2_length(velocity);
    const double needed = SEPARATION_FACTOR * real_max(hit->surface_speed, 0) + MIN_ANGLE * speed;
    if (vec2_dot(velocity, hit->normal) >= needed)
        return velocity;
    const Vec2 tangent = vec2_perp(hit->normal);
    const double along = sqrt(real_max(speed * speed - needed * needed, 0));
    return vec2_step(vec2_scale(hit->normal, needed), tangent,
                     vec2_dot(velocity, tangent) < 0 ? -along : along);
}

static Bounds swept_bounds(const Ball *ball, double dt) {
    const Vec2 a = ball->position;
    const Vec2 b = vec2_step(a, ball->velocity, dt);
    return (Bounds){{real_min(a.x, b.x) - ball->radius, real_min(a.y, b.y) - ball->radius},
                    {real_max(a.x, b.x) + ball->radius, real_max(a.y, b.y) + ball->radius}};
}

/* sweep_body, after a quicker test that rules out most bodies. `reach` is a generous radius. */
static inline bool hits_body(const Ball *ball, const Body *body, double now, double dt,
                             Effort *effort, Impact *impact) {
    const Box *box = &body->box;
    const double reach = box->half.x + box->half.y + 2 * (box->radius + ball->radius) + 1;
    const double closing = fabs(ball->velocity.x) * dt + fabs(body->velocity.x) * (now + dt);
    if (fabs(ball->position.x - box->center.x) <= reach + closing)
        return sweep_body(ball, body, now, dt, effort, impact);
    --*effort;
    return false;
}

/* Finds the first solid that the ball meets within `*time` seconds, and shortens `*time` to it. */
static bool earliest_hit(Flight *flight, double *time, Hit *hit) {
    const Ball *ball = &flight->ball;
    const World *world = flight->world;
    bool found = false;
    Impact impact;

    flight->effort -= LEG_EFFORT + flight->watch_effort;
    IdSet nearby = world_near(world, swept_bounds(ball, *time));
    for (int id = idset_pop(&nearby); id != ID_NONE; id = idset_pop(&nearby)) {
        const int group = world->scenery->group[id];
        if ((flight->solid & group_bit(group)) &&
            sweep_static(ball, &world->scenery->boxes[id], *time, &flight->effort, &impact)) {
            *hit = (Hit){.id = id, .group = group, .normal = impact.normal, .spot = impact.spot};
            *time = impact.time;
            found = true;
        }
    }
    for (int i = 0; i < world->body_count; i++) {
        const Body *body = &world->bodies[i];
        if ((flight->solid & group_bit(body->group)) &&
            hits_body(ball, body, flight->time, *time, &flight->effort, &impact) &&
            !flight_passes(flight, body, flight->time + impact.time)) {
            const Vec2 place = vec2_step(ball->position, ball->velocity, impact.time);
            const double surface_speed = vec2_dot(body_velocity_at(body, place), impact.normal);
            *hit = (Hit){body->id,      body->group, impact.normal,
                         surface_speed, body,        .spot = impact.spot};
            *time = impact.time;
            found = true;
        }
    }
    return found;
}

void flight_count_leg(Flight *flight, double length) {
    flight->distance += length;
    if (length >= SHORT_LEG) {
        flight->rattle = 0;
        flight->pushed = false;
        flight->last_id = ID_NONE;
    }
}

static void move(Flight *flight, double duration) {
    flight->ball.position = vec2_step(flight->ball.position, flight->ball.velocity, duration);
    flight_count_leg(flight, vec2_length(flight->ball.velocity) * duration);
}

/* Is the ball making so little progress that flying on could only reach the bounce limit? */
static bool is_jammed(Flight *flight) {
    if (flight->bounces % JAM_BOUNCES != 0)
        return false;
    const double distance = flight->distance - flight->checked_distance;
    const double time = flight->time - flight->checked_time;
    flight->checked_distance = flight->distance;
    flight->checked_time = flight->time;
    return distance < JAM_DISTANCE &&
           time / JAM_BOUNCES * FLIGHT_BOUNCE_LIMIT < flight->dt - flight->time;
}

/* Ends the flight as pinched if the ball keeps rattling between an advancing body and another
   solid, or as stalled if it is jammed or has reached the bounce limit. */
static void check_pinch(Flight *flight, const Hit *hit) {
    if (flight->last_id != ID_NONE && flight->last_id != hit->id)
        flight->rattle++;
    flight->last_id = hit->id;
    if (hit->surface_speed > 0) {
        flight->pusher = hit->id;
        flight->pushed = true;
    }
    if (flight->pushed && flight->rattle >= RATTLE_LIMIT)
        flight->state = FLIGHT_PINCHED;
    else if (flight->bounces >= FLIGHT_BOUNCE_LIMIT || is_jammed(flight))
        flight->state = FLIGHT_STALLED;
}

void flight_bounce(Flight *flight, const Hit *hit) {
    if (flight->carried) {
        flight->pusher = hit->body && body_moves(hit->body) ? hit->id : flight->carrier;
        flight->state = FLIGHT_PINCHED;
        return;
    }
    if (!flight->respond) {
        flight->ball.velocity = flight_mirror(flight->ball.velocity, hit->normal);
    } else if (!flight->respond(flight, hit)) {
        flight->state = FLIGHT_STOPPED;
        return;
    }
    if (flight->carried)
        flight->ball.velocity = hit->body ? hit->body->velocity : vec2(0, 0);
    else
        flight->ball.velocity = leave_surface(flight->ball.velocity, hit);
    flight->bounces++;
    check_pinch(flight, hit);
}

/* Hits on breakable solids must happen in order of time across all balls. Pauses the flight, and
   returns true, if another ball could hit one before this hit is `due`. */
static bool must_wait(Flight *flight, const Hit *hit, double due) {
    if (due <= flight->may_break_until || !idset_has(&flight->world->scenery->breakable, hit->id))
        return false;
    flight->state = FLIGHT_WAITING;
    flight->due = due;
    return true;
}

/*
 * The heart of the program: find the earliest hit, move there, bounce, and do the same again with
 * the time that is left. Returns the time not yet flown.
 */
static double advance(Flight *flight, double left, int depth) { // NOLINT(misc-no-recursion)
    const Ball start = flight->ball;
    double time = left;
    Hit hit;
    bool found = earliest_hit(flight, &time, &hit);
    if (flight->effort < 0) { /* the search is incomplete, so moving would not be safe */
        flight->state = FLIGHT_STALLED;
        found = false;
        time = 0;
    }
    if (found && must_wait(flight, &hit, flight->dt - (left - time)))
        return left;

    move(flight, time);
    left -= time;
    flight->time = flight->dt - left;
    hit.depth = depth;
    if (found)
        flight_bounce(flight, &hit);
    if (flight->watch)
        flight->watch(flight, &start, time, found && flight->state != FLIGHT_STOPPED ? &hit : NULL);

    if (!found || flight->state != FLIGHT_FLYING || depth == DEPTH_LIMIT)
        return left;
    return advance(flight, left, depth + 1);
}

/* A body that could run into the ball while it waits for `left` seconds, or ID_NONE. */
static int body_in_reach(const Flight *flight, double left) {
    Effort effort = WAITING_EFFORT;
    const Ball waiting = {flight->ball.position, {0, 0}, flight->ball.radius};
    Impact impact;
    for (int i = 0; i < flight->world->body_count; i++) {
        const Body *body = &flight->world->bodies[i];
        if ((flight->solid & group_bit(body->group)) && body_moves(body) &&
            (sweep_body(&waiting, body, flight->time, left, &effort, &impact) || effort < 0))
            return body->id;
    }
    return ID_NONE;
}

void flight_begin(Flight *flight, double dt, Effort effort) {
    flight->state = FLIGHT_FLYING;
    flight->dt = dt;
    flight->effort = effort;
    flight->time = flight->distance = flight->checked_time = flight->checked_distance = 0;
    flight->may_break_until = 0;
    flight->bounces = flight->rattle = 0;
    flight->pusher = flight->last_id = ID_NONE;
    flight->pushed = false;
}

void flight_run_within(Flight *flight, double dt, Effort effort) {
    flight_begin(flight, dt, effort);
    flight_resume(flight, 0);
}

void flight_resume(Flight *flight, double may_break_until) {
    flight->state = FLIGHT_FLYING;
    flight->may_break_until = may_break_until;
    double left = flight->dt - flight->time;
    while (left > 0 && flight->state == FLIGHT_FLYING)
        left = advance(flight, left, 1);

    /* A stall becomes a pinch if a moving body caused it, or would hit the stalled ball. */
    if (flight->state == FLIGHT_STALLED) {
        if (flight->pusher == ID_NONE)
            flight->pusher = body_in_reach(flight, left);
        if (flight->pusher != ID_NONE)
            flight->state = FLIGHT_PINCHED;
    }
    if (flight_ends_squeezed(flight))
        flight->state = FLIGHT_PINCHED;
}

bool flight_is_clear(const Ball *ball, const World *world, Groups groups, double dt,
                     Effort *effort) {
    Impact impact;
    IdSet nearby = world_near(world, swept_bounds(ball, dt));
    for (int id = idset_pop(&nearby); id != ID_NONE; id = idset_pop(&nearby)) {
        if (groups & group_bit(world->scenery->group[id]))
            return false;
    }
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if ((groups & group_bit(body->group)) && hits_body(ball, body, 0, dt, effort, &impact))
            return false;
    }
    *effort -= LEG_EFFORT;
    return *effort >= 0;
}

/* Several balls in one step. */

/* The waiting flight whose hit is due first, other than `except`, or NULL. */
static Flight *first_due(Flight *const *all, int count, const Flight *except) {
    Flight *first = NULL;
    for (int i = 0; i < count; i++) {
        if (all[i] != except && all[i]->state == FLIGHT_WAITING &&
            (!first || all[i]->due < first->due))
            first = all[i];
    }
    return first;
}

const Flight *flight_try_all(const FlightSet *flights, Effort share, Effort *effort) {
    Flight *all[FLIGHT_SET_LIMIT];
    assert(flights->count <= FLIGHT_SET_LIMIT);
    for (int i = 0; i < flights->count; i++) {
        all[i] = flights->fly(flights->context, i, share);
        *effort -= share - all[i]->effort;
        if (all[i]->state == FLIGHT_PINCHED)
            return all[i];
    }
    for (;;) {
        Flight *flight = first_due(all, flights->count, NULL);
        if (!flight)
            return NULL;
        const Flight *next = first_due(all, flights->count, flight);
        const Effort before = flight->effort;
        flight_resume(flight, next ? next->due : flight->dt);
        *effort -= before - flight->effort;
        if (flight->state == FLIGHT_PINCHED)
            return flight;
    }
}

static void stop_all(World *world, Groups groups) {
    for (Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (groups & group_bit(body->group))
            body_stop(body);
    }
}

Effort flight_run_all(const FlightSet *flights, Effort *effort) {
    const Effort last_try = *effort / 4;
    while (flights->count > 0) {
        const Effort share = (*effort > last_try ? *effort : last_try) / flights->count;
        const Flight *pinched = flight_try_all(flights, share, effort);
        if (!pinched)
            return share;
        if (*effort > last_try)
            body_stop(world_body(flights->world, pinched->pusher));
        /* Too little effort is left to find the bodies one by one, and still ones cannot pinch. */
        else
            stop_all(flights->world, pinched->solid);
        if (flights->body_stopped)
            flights->body_stopped(flights->context);
    }
    return 0;
}
