#include "game/rally.h"

#include "game/player.h"
#include "game/runner.h"
#include "game/score.h"

#include <stddef.h>

/* A paddle aims a ball that meets its front at least this squarely, and a runner one that meets its
   top. Their other parts only deflect. */
static const double FRONT_NORMAL = 0.25;

/* Bounces off a runner within this many seconds count as one touch. */
static const double TOUCH_SECONDS = 0.2;

/* One ball's flight, kept apart from the match until it is known to stand. */
typedef struct {
    const Step *step;
    const Observer *observer;
    int slot;
    MatchBall ball;
    int leg_hitter; /* `ball.hitter` as the current leg began */
    int scorer;     /* a side, or NOBODY */
    int paddle_hits, returns;
    double top_speed;
    Flight flight;
    Passage passages[ZONE_LIMIT];
} Trip;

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
    if (hit->normal.y > -FRONT_NORMAL) /* aiming from down here would drive it under the runner */
        ball->velocity = flight_mirror(ball->velocity, hit->normal);
    else
        ball->velocity = runner_return(trip->step->arena, state->pace,
                                       vec2_sub(ball->position, center), hit->body->velocity);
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
    const double began = real_max(flight->time - duration, 0);
    for (int i = 0; i < zones_in_play(trip->step); i++)
        contacts_sweep(&trip->passages[i], &flight->world->scenery->boxes[ID_ZONE + i], start,
                       began, duration);
    if (trip->observer) {
        const Leg leg = {trip->ball.serial, *start, flight->ball, duration, hit};
        const Event event = {EVENT_LEG, flight->time, trip->leg_hitter, trip->slot, .leg = &leg};
        trip->observer->notify(trip->observer->context, &event);
    }
    trip->leg_hitter = trip->ball.hitter;
}

static void fly(Trip *trip, const Step *step, int slot, const Observer *observer) {
    const MatchBall *ball = &step->match->balls[slot];
    const int zones = zones_in_play(step);
    trip->step = step;
    trip->observer = observer;
    trip->slot = slot;
    trip->ball = *ball;
    trip->leg_hitter = ball->hitter;
    trip->scorer = NOBODY;
    trip->paddle_hits = trip->returns = 0;
    trip->top_speed = 0;
    for (int i = 0; i < zones; i++)
        trip->passages[i] = (Passage){.id = ID_ZONE + i};

    Flight *flight = &trip->flight;
    flight->ball = (Ball){ball->position, ball->velocity, BALL_RADIUS};
    flight->world = &step->world;
    flight->solid = match_solid_groups(step->match);
    flight->respond = respond;
    flight->watch = observer || zones > 0 ? watch : NULL;
    flight->context = trip;
    flight_run(flight, step->dt);
}

/* Flies the balls until none is pinched. Each failure holds one more body, so this ends. */
static int fly_all(Step *step, Trip trips[BALL_LIMIT], const Observer *observer) {
    int count = 0;
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        if (!step->match->balls[slot].live)
            continue;
        Trip *trip = &trips[count++];
        fly(trip, step, slot, observer);
        if (trip->flight.state == FLIGHT_PINCHED) {
            body_hold(&step->world.bodies[trip->flight.pusher]);
            count = 0;
            slot = -1;
        }
    }
    return count;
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

    const int zones = zones_in_play(step);
    for (int i = 0; i < zones && trip->scorer != NOBODY; i++)
        trip->passages[i].inside = false;
    if (zones > 0)
        contacts_update_swept(&match->contacts, ID_BALL + trip->slot, trip->passages, zones,
                              flight->time, step_listener(step));
    ball->velocity.y += step->arena->gravity * step->dt;

    if (flight->state == FLIGHT_STALLED) {
        tally->stalls++;
        step_tell(step, (Event){.type = EVENT_STALL, .time = flight->time, .ball = trip->slot});
    } else if (trip->scorer != NOBODY) {
        score_goal(step, trip->slot, trip->scorer, flight->time);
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
    Trip trips[BALL_LIMIT];
    /* An observer must see only what stands, so the holds are settled unseen first. */
    if (step->observer && anything_moves(&step->world))
        fly_all(step, trips, NULL);
    step_tell(step, (Event){.type = EVENT_WORLD, .world = &step->world});
    const int count = fly_all(step, trips, step->observer);
    for (int i = 0; i < count; i++)
        commit(step, &trips[i]);
}

void rally_feel_wind(const Step *step, const Contact *contact) {
    if (contact->phase == CONTACT_STAY) {
        MatchBall *ball = &step->match->balls[contact->a - ID_BALL];
        const Vec2 push = step->arena->pushes[contact->b - ID_ZONE];
        ball->velocity = vec2_step(ball->velocity, push, step->dt);
    }
}
