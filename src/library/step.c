/* pong_step. The sweeps and the bounces are the game's, from physics/. What differs is the scale: a
   Tree finds what a ball may hit, and a queue takes the hits of any number of balls in order.

   A ball flies in legs, which are straight lines from one hit to the next. A solid pinches a ball
   if it would crush it. That solid is then held still and the step is tried again, so a try changes
   nothing that cannot be undone, and hits are reported only once a try is known to stand. */
#include "library/solids.h"

/* After this many tries that end in a pinch, every solid is held. Still ones cannot pinch. */
enum { TRY_LIMIT = 8 };

/* The most searching that one ball may do in one try: enough for every bounce, in a deep tree. */
enum { BALL_EFFORT = 200 * FLIGHT_BOUNCE_LIMIT };

/* flight.c sees a pinch or a jam in legs that are short for a ball of this radius. Lengths may be
   in any unit here, so they are scaled to such a ball's. */
static const double USUAL_RADIUS = 10;

typedef struct {
    PongWorld *world;
    Solid *solids;
    Tree *tree;
    Flyer *flyers;
    const PongBall *balls;
    int count;
    double dt;
    PongCallbacks callbacks;
    PongStatus status;

    /* Of the current try. */
    bool reporting;
    bool any_hit, any_pinch;
    int queue_length;
    int first_damaged; /* or ID_NONE */
    PongHit hit;       /* the one in hand */
} Stepper;

static bool is_broken(const Solid *solid) {
    return solid->damage > 0 && solid->damage == solid->shown.hits;
}

/* The queue is a binary heap of the balls that have a hit ahead, with the earliest on top. */

static bool is_before(const Flyer *flyers, int a, int b) {
    return flyers[a].due < flyers[b].due || (flyers[a].due == flyers[b].due && a < b);
}

static void queue_push(Stepper *step, int ball) {
    Flyer *flyers = step->flyers;
    int at = step->queue_length++;
    for (; at > 0 && is_before(flyers, ball, flyers[(at - 1) / 2].queued); at = (at - 1) / 2)
        flyers[at].queued = flyers[(at - 1) / 2].queued;
    flyers[at].queued = ball;
}

static int queue_pop(Stepper *step) {
    Flyer *flyers = step->flyers;
    const int first = flyers[0].queued;
    const int length = --step->queue_length;
    const int last = flyers[length].queued;
    int at = 0;
    for (int child = 1; child < length; at = child, child = 2 * at + 1) {
        if (child + 1 < length && is_before(flyers, flyers[child + 1].queued, flyers[child].queued))
            child++;
        if (is_before(flyers, last, flyers[child].queued))
            break;
        flyers[at].queued = flyers[child].queued;
    }
    flyers[at].queued = last;
    return first;
}

/* One ball. */

/* Finds the first solid that the ball meets in the rest of the step. If its effort runs out, the
   result means nothing. */
static void find_target(const Stepper *step, Flyer *flyer) {
    Flight *flight = &flyer->flight;
    TreeSearch search;
    tree_search(&search, step->tree, &flight->ball);
    flyer->target = ID_NONE;
    flyer->impact.time = step->dt - flight->time;
    while (flight->effort >= 0) {
        const int id = tree_next(&search, flyer->impact.time, &flight->effort);
        if (id == ID_NONE)
            return;
        const Body body = solid_body(&step->solids[id]);
        Impact impact;
        if (!(step->solids[id].shown.groups & flyer->ignores) &&
            sweep_body(&flight->ball, &body, flight->time, flyer->impact.time, &flight->effort,
                       &impact)) {
            flyer->target = id;
            flyer->impact = impact;
        }
    }
}

static void mark_pinch(Stepper *step, int id) {
    step->solids[id].pinches = step->any_pinch = true;
}

/* Marks each moving solid that would run over a stalled ball, or cannot be shown to miss it. */
static void protect_stalled(Stepper *step, const Flyer *flyer) {
    const Flight *flight = &flyer->flight;
    const Ball waiting = {flight->ball.position, {0, 0}, flight->ball.radius};
    Effort effort = BALL_EFFORT;
    TreeSearch search;
    tree_search(&search, step->tree, &waiting);
    for (int id; (id = tree_next(&search, 0, &effort)) != ID_NONE;) {
        const Body body = solid_body(&step->solids[id]);
        Impact impact;
        if (!(step->solids[id].shown.groups & flyer->ignores) && body_moves(&body) &&
            (sweep_body(&waiting, &body, flight->time, step->dt - flight->time, &effort, &impact) ||
             effort < 0))
            mark_pinch(step, id);
    }
}

static void fly_leg(Flyer *flyer) {
    Flight *flight = &flyer->flight;
    Ball *ball = &flight->ball;
    const double duration = flyer->impact.time;
    ball->position = vec2_step(ball->position, ball->velocity, duration);
    flight->time = flyer->due;
    flight_count_leg(flight, vec2_length(ball->velocity) * duration * USUAL_RADIUS / ball->radius);
}

/* Queues the ball's next hit, or else ends its flight. */
static void plan_leg(Stepper *step, int ball) {
    Flyer *flyer = &step->flyers[ball];
    Flight *flight = &flyer->flight;
    if (flight->state == FLIGHT_FLYING && flight->time < step->dt) {
        find_target(step, flyer);
        flyer->due = real_min(flight->time + flyer->impact.time, step->dt);
        if (flight->effort < 0) {
            flight->state = FLIGHT_STALLED;
        } else if (flyer->target == ID_NONE) {
            fly_leg(flyer);
        } else {
            queue_push(step, ball);
            return;
        }
    }
    if (flight->state == FLIGHT_PINCHED || flight_ends_squeezed(flight))
        mark_pinch(step, flight->pusher);
    else if (flight->state == FLIGHT_STALLED)
        protect_stalled(step, flyer);
}

/* A callback can call pong_world_init, which has no way to know that a step is under way. */
static bool was_reset(const Stepper *step) {
    return !step->world->stepping;
}

/* Called by flight_bounce, to let `steer` set the velocity. */
static bool respond(Flight *flight, const Hit *hit) {
    Stepper *step = flight->context;
    const PongCallbacks *callbacks = &step->callbacks;
    PongVec2 velocity = step->hit.outgoing;
    (void)hit;
    if (callbacks->steer && !callbacks->steer(callbacks->context, &step->hit, &velocity))
        return false;
    if (!is_ball_velocity(velocity)) {
        step->status = PONG_ERROR_SPEED;
        return false;
    }
    flight->ball.velocity = from_public(velocity);
    return true;
}

static void damage(Stepper *step, int id) {
    Solid *solid = &step->solids[id];
    if (solid->damage++ == 0) {
        solid->next_damaged = step->first_damaged;
        step->first_damaged = id;
    }
    if (is_broken(solid))
        tree_remove(step->tree, id);
}

/* Flies the ball to its target, and bounces it. */
static void take_hit(Stepper *step, int ball) {
    Flyer *flyer = &step->flyers[ball];
    Flight *flight = &flyer->flight;
    const int id = flyer->target;
    const Solid *solid = &step->solids[id];
    const Body body = solid_body(solid);
    const Vec2 normal = flyer->impact.normal;
    fly_leg(flyer);
    step->any_hit = true;
    step->hit = (PongHit){
        .ball = ball,
        .solid = id,
        .time = flight->time,
        .position = to_public(flight->ball.position),
        .solid_center = to_public(vec2_step(body.box.center, body.velocity, flight->time)),
        .normal = to_public(normal),
        .incoming = to_public(flight->ball.velocity),
        .outgoing = to_public(flight_mirror(flight->ball.velocity, normal)),
        .breaks = solid->damage + 1 == solid->shown.hits,
    };
    const double surface_speed = vec2_dot(body_velocity_at(&body, flight->ball.position), normal);
    Flight bounced = *flight; /* a copy, as the world keeps no pointer, and `steer` may reset it */
    bounced.respond = respond;
    bounced.context = step;
    flight_bounce(&bounced, &(Hit){.id = id, .normal = normal, .surface_speed = surface_speed});
    if (was_reset(step) || step->status != PONG_OK)
        return;
    *flight = bounced;
    flight->respond = NULL;
    flight->context = NULL;
    if (solid->shown.hits > 0)
        damage(step, id);
    step->hit.outgoing = to_public(flight->ball.velocity);
    if (step->reporting && step->callbacks.report)
        step->callbacks.report(step->callbacks.context, &step->hit);
}

/* All the balls. */

static void undo_damage(Stepper *step) {
    for (int id = step->first_damaged; id != ID_NONE; id = step->solids[id].next_damaged) {
        Solid *solid = &step->solids[id];
        if (is_broken(solid))
            tree_add(step->tree, id, solid_bounds(solid, step->dt));
        solid->damage = 0;
    }
    step->first_damaged = ID_NONE;
}

/* Flies every ball from the start of the step. False if a callback did wrong. */
static bool try_step(Stepper *step, bool reporting) {
    undo_damage(step);
    step->reporting = reporting;
    step->any_hit = step->any_pinch = false;
    for (int i = 0; i < step->count; i++) {
        const PongBall *ball = &step->balls[i];
        Flyer *flyer = &step->flyers[i];
        flyer->ignores = ball->ignores;
        flyer->flight = (Flight){
            .ball = {from_public(ball->position), from_public(ball->velocity), ball->radius}};
        flight_begin(&flyer->flight, step->dt, BALL_EFFORT);
        plan_leg(step, i);
    }
    while (step->queue_length > 0) {
        const int ball = queue_pop(step);
        /* If another ball broke the target first, the same leg is swept again. */
        if (!is_broken(&step->solids[step->flyers[ball].target]))
            take_hit(step, ball);
        if (was_reset(step) || step->status != PONG_OK)
            return false;
        plan_leg(step, ball);
    }
    return true;
}

static void renew_bounds(Stepper *step, int id) {
    tree_remove(step->tree, id);
    tree_add(step->tree, id, solid_bounds(&step->solids[id], step->dt));
}

/* Holds the solids that pinched a ball, or all of them. */
static void hold_solids(Stepper *step, bool all) {
    undo_damage(step);
    for (int id = step->world->first_mover; id != ID_NONE; id = step->solids[id].next_mover) {
        Solid *solid = &step->solids[id];
        if (!solid->held && (all || solid->pinches)) {
            solid->held = true;
            renew_bounds(step, id);
        }
    }
}

/* Tries the step until no ball is pinched, and then once more to report its hits. If nothing moves,
   nothing can pinch, so the first try reports. */
static void try_until_clear(Stepper *step) {
    if (step->world->first_mover == ID_NONE) {
        try_step(step, true);
        return;
    }
    for (int tries = 1;; tries++) {
        if (!try_step(step, false))
            return;
        if (!step->any_pinch)
            break;
        hold_solids(step, tries == TRY_LIMIT);
    }
    if (step->any_hit && step->callbacks.report && try_step(step, true) && step->any_pinch)
        step->status = PONG_ERROR_STEER;
}

static void commit(Stepper *step, PongBall *balls) {
    for (int id = step->first_damaged; id != ID_NONE; id = step->solids[id].next_damaged) {
        Solid *solid = &step->solids[id];
        if (is_broken(solid))
            solid_forget(step->world, id);
        solid->shown.hits -= solid->damage;
        solid->damage = 0;
    }
    for (int id = step->world->first_mover; id != ID_NONE; id = step->solids[id].next_mover) {
        Solid *solid = &step->solids[id];
        const Body body = solid_body(solid);
        const Box box = body_box_at(&body, step->dt);
        solid->shown.center = to_public(box.center);
        solid->shown.blocked = solid->held;
        if (body.spin != 0) {
            solid->shown.angle = trig_wrap(solid->shown.angle + body.spin * step->dt);
            solid->axis = vec2_unit(box.axis);
        }
    }
    for (int i = 0; i < step->count; i++) {
        const Flight *flight = &step->flyers[i].flight;
        balls[i].position = to_public(flight->ball.position);
        balls[i].velocity = to_public(flight->ball.velocity);
        balls[i].bounces = flight->bounces;
        balls[i].outcome = flight->state == FLIGHT_STOPPED   ? PONG_STOPPED
                           : flight->state == FLIGHT_STALLED ? PONG_STALLED
                                                             : PONG_FLEW;
    }
}

static PongStatus check_step(PongWorld *world, const PongBall *balls, int count, double dt) {
    PongStatus status = check_idle(world);
    if (status != PONG_OK)
        return status;
    if (count < 0 || count > world->ball_limit)
        return PONG_ERROR_COUNT;
    if (count > 0 && !balls)
        return PONG_ERROR_NULL;
    if (!(dt >= 0 && dt <= PONG_MAX_STEP))
        return PONG_ERROR_TIME;
    const Solid *solids = solids_of(world);
    for (int id = world->first_mover; id != ID_NONE; id = solids[id].next_mover) {
        const PongSolid *shown = &solids[id].shown;
        if (!is_in_range(vec2_step(from_public(shown->center), from_public(shown->velocity), dt)))
            return PONG_ERROR_POSITION;
    }
    for (int i = 0; i < count && status == PONG_OK; i++)
        status = pong_check_ball(world, &balls[i], NULL);
    return status;
}

PongStatus pong_step(PongWorld *world, PongBall *balls, int count, double dt,
                     const PongCallbacks *callbacks) {
    const PongStatus status = check_step(world, balls, count, dt);
    if (status != PONG_OK)
        return status;
    Stepper step = {.world = world,
                    .solids = solids_of(world),
                    .tree = tree_of(world),
                    .flyers = flyers_of(world),
                    .balls = balls,
                    .count = count,
                    .dt = dt,
                    .first_damaged = ID_NONE};
    if (callbacks)
        step.callbacks = *callbacks;
    for (int id = world->first_mover; id != ID_NONE; id = step.solids[id].next_mover) {
        step.solids[id].held = step.solids[id].pinches = false;
        renew_bounds(&step, id);
    }

    world->stepping = true;
    try_until_clear(&step);
    if (was_reset(&step))
        return PONG_ERROR_BUSY;
    world->stepping = false;
    if (step.status == PONG_OK)
        commit(&step, balls);
    else
        undo_damage(&step);
    return step.status;
}
