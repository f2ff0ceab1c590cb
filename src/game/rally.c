#include "game/rally.h"

#include "game/forces.h"
#include "game/player.h"
#include "game/runner.h"
#include "game/runner_move.h"
#include "game/score.h"
#include "physics/yield.h"

#include <stddef.h>

/* A paddle aims a ball that meets its front at least this squarely, and a runner one that meets its
   top. Their other parts only deflect. */
static const double FRONT_NORMAL = 0.25;

/* Bounces off a runner within this many seconds count as one touch. */
static const double TOUCH_SECONDS = 0.2;

/* The effort of following one leg through one zone. */
enum { ZONE_EFFORT = 6 };

/* One ball's flight, kept apart from the match until it is known to stand. */
typedef struct {
    const Step *step;
    const Observer *observer;
    int slot;
    MatchBall ball;
    int leg_hitter; /* `ball.hitter` as the current leg began */
    bool aimed;     /* a player has just given it a new velocity */
    int scorer;     /* a side, or NOBODY */
    int paddle_hits, returns;
    double top_speed;
    Flight flight;
    Forces forces;
} Trip;

typedef struct {
    Step *step;
    const Observer *observer;
    Trip trips[BALL_LIMIT];
} Rally;

static void count_return(Trip *trip, int side) {
    const Rules *rules = &trip->step->match->rules;
    trip->ball.pace = real_min(trip->ball.pace * (1 + rules->speedup), rules->max_speed);
    trip->ball.hitter = side;
    trip->returns++;
}

static void hit_paddle(Trip *trip, const Hit *hit) {
    const Match *match = trip->step->match;
    const int side = hit->id - ID_PLAYER;
    Ball *ball = &trip->flight.ball;
    if (hit->normal.x * side_facing(side) < FRONT_NORMAL ||
        ball->velocity.x * side_facing(side) >= 0) {
        ball->velocity = flight_mirror(ball->velocity, hit->normal);
        return;
    }
    const double middle = body_box_at(hit->body, trip->flight.time).center.y;
    const double offset = (ball->position.y - middle) / (match->players[side].size / 2);
    const double motion = hit->body->velocity.y / match->rules.paddle_speed;
    count_return(trip, side);
    trip->aimed = true;
    ball->velocity = vec2_scale(paddle_return(side, offset, motion), trip->ball.pace);
}

/* False if it is one touch too many. */
static bool hit_runner(Trip *trip, const Hit *hit) {
    const Match *match = trip->step->match;
    const int side = hit->id - ID_PLAYER;
    const double now = match->time + trip->flight.time;
    MatchBall *state = &trip->ball;
    if (state->hitter != side) {
        count_return(trip, side);
        state->touches = 1;
        state->touched_at = now;
    } else if (now - state->touched_at > TOUCH_SECONDS && !match->rules.closed) {
        state->touches++;
        state->touched_at = now;
    }
    if (state->touches > VOLLEY_TOUCH_LIMIT) {
        trip->scorer = 1 - side;
        return false;
    }
    Ball *ball = &trip->flight.ball;
    const Vec2 center = body_box_at(hit->body, trip->flight.time).center;
    trip->aimed = hit->normal.y <= -FRONT_NORMAL; /* from lower down it would go under the runner */
    ball->velocity = trip->aimed
                         ? runner_return(trip->step->arena, state->pace,
                                         vec2_sub(ball->position, center), hit->body->velocity)
                         : flight_mirror(ball->velocity, hit->normal);
    return true;
}

static bool respond(Flight *flight, const Hit *hit) {
    Trip *trip = flight->context;
    trip->top_speed = real_max(trip->top_speed, vec2_length(flight->ball.velocity));
    if (hit->group == GROUP_GOAL ||
        (hit->group == GROUP_GROUND && !trip->step->match->rules.closed)) {
        trip->scorer = 1 - side_at(flight->ball.position.x);
        return false;
    }
    if (hit->group != GROUP_PLAYER) {
        flight->ball.velocity = flight_mirror(flight->ball.velocity, hit->normal);
        return true;
    }
    if (flight->rattle > 0) /* in a wedge: aiming could drive the ball ever deeper into it */
        flight->ball.velocity = flight_mirror(flight->ball.velocity, hit->normal);
    else if (trip->step->arena->mode == MODE_PONG)
        hit_paddle(trip, hit);
    else if (!hit_runner(trip, hit))
        return false;
    trip->paddle_hits++;
    return true;
}

static int zones_in_play(const Step *step) {
    const bool registered = step->match->pairs.against[GROUP_BALL] & group_bit(GROUP_ZONE);
    return registered ? step->arena->zone_count : 0;
}

static void watch(const Flight *flight, const Ball *start, double duration, const Hit *hit) {
    Trip *trip = flight->context;
    const Leg leg = {trip->ball.serial, *start, flight->ball, duration, hit};
    forces_add_leg(&trip->forces, &leg, flight->time, trip->aimed);
    if (trip->observer) {
        const Event event = {EVENT_LEG, flight->time, trip->leg_hitter, trip->slot, .leg = &leg};
        trip->observer->notify(trip->observer->context, &event);
    }
    trip->leg_hitter = trip->ball.hitter;
    trip->aimed = false;
}

static const Flight *fly(void *context, int index, Effort effort) {
    Rally *rally = context;
    const Step *step = rally->step;
    Trip *trip = &rally->trips[index];
    const MatchBall *ball = &step->match->balls[trip->slot];
    const int zones = zones_in_play(step);
    trip->step = step;
    trip->observer = rally->observer;
    trip->ball = *ball;
    trip->leg_hitter = ball->hitter;
    trip->aimed = false;
    trip->scorer = NOBODY;
    trip->paddle_hits = trip->returns = 0;
    trip->top_speed = 0;
    forces_init(&trip->forces, step->arena, zones, step->dt);

    Flight *flight = &trip->flight;
    flight->ball = (Ball){ball->position, ball->velocity, BALL_RADIUS};
    flight->world = &step->world;
    flight->solid = match_solid_groups(step->match);
    flight->respond = respond;
    flight->watch = rally->observer || zones > 0 || step->arena->gravity != 0 ? watch : NULL;
    flight->watch_effort = zones * ZONE_EFFORT;
    flight->context = trip;
    flight_run_within(flight, step->dt, effort);
    return flight;
}

static void held(void *context) {
    const Rally *rally = context;
    if (rally->step->arena->mode == MODE_VOLLEY)
        runner_keep_clear(rally->step);
}

static void commit(Step *step, Trip *trip) {
    Match *match = step->match;
    Tally *tally = &match->tally;
    const Flight *flight = &trip->flight;
    MatchBall *ball = &match->balls[trip->slot];
    *ball = trip->ball;
    ball->position = flight->ball.position;
    ball->velocity = flight->ball.velocity;

    tally->bounces += flight->bounces;
    tally->distance += flight->distance;
    tally->paddle_hits += trip->paddle_hits;
    tally->rally += trip->returns;
    if (tally->rally > tally->longest_rally)
        tally->longest_rally = tally->rally;
    tally->top_speed =
        real_max(tally->top_speed, real_max(trip->top_speed, vec2_length(ball->velocity)));
    if (trip->returns > 0)
        match->idle = 0;

    Forces *forces = &trip->forces;
    for (int i = 0; i < forces->zone_count && trip->scorer != NOBODY; i++)
        forces->passages[i].inside = false;
    if (forces->zone_count > 0)
        contacts_update_swept(&match->contacts, ID_BALL + trip->slot, forces->passages,
                              forces->zone_count, flight->time, step_listener(step));
    if (trip->scorer == NOBODY)
        ball->velocity = forces_apply(forces, ball->velocity, flight->time);
    else /* it is out of play, but the hash has always covered this */
        ball->velocity.y += step->arena->gravity * step->dt;

    if (flight->state == FLIGHT_STALLED) {
        tally->stalls++;
        step_tell(step, (Event){.type = EVENT_STALL, .time = flight->time, .ball = trip->slot});
    }
}

static void score_in_order_of_time(const Step *step, Trip *trips, int count) {
    for (;;) {
        Trip *first = NULL;
        for (Trip *trip = trips; trip < trips + count; trip++) {
            if (trip->scorer != NOBODY && (!first || trip->flight.time < first->flight.time))
                first = trip;
        }
        if (!first)
            return;
        score_goal(step, first->slot, first->scorer, first->flight.time);
        first->scorer = NOBODY;
    }
}

static bool anything_moves(const World *world) {
    for (int i = 0; i < world->body_count; i++) {
        if (body_moves(&world->bodies[i]))
            return true;
    }
    return false;
}

void rally_fly(Step *step) {
    Rally rally;
    rally.step = step;
    Flights flights = {&step->world, 0, fly, held, &rally};
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        if (step->match->balls[slot].live)
            rally.trips[flights.count++].slot = slot;
    }
    const Event world = {.type = EVENT_WORLD, .world = &step->world};
    if (step->observer && anything_moves(&step->world)) {
        /* A flight may be pinched and flown again, so the observer sees a repeat of the last. */
        rally.observer = NULL;
        const Effort share = yield_fly(&flights, step->effort);
        step_tell(step, world);
        rally.observer = step->observer;
        for (int i = 0; i < flights.count; i++)
            fly(&rally, i, share);
    } else {
        step_tell(step, world);
        rally.observer = step->observer;
        yield_fly(&flights, step->effort);
    }
    for (int i = 0; i < flights.count; i++)
        commit(step, &rally.trips[i]);
    score_in_order_of_time(step, rally.trips, flights.count);
}
