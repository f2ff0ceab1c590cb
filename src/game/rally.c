#include "game/rally.h"

#include "game/bricks.h"
#include "game/doubles.h"
#include "game/forces.h"
#include "game/movers.h"
#include "game/player.h"
#include "game/score.h"
#include "game/warning.h"
#include "physics/flight.h"
#include "physics/naive.h"

#include <stddef.h>

/* The effort of following one leg through one zone. */
enum { ZONE_EFFORT = 6 };

enum { ALL_BALLS = BALL_LIMIT };
_Static_assert((int)BALL_LIMIT <= (int)FLIGHT_SET_LIMIT, "every ball can be flown");

/* One attempt at a ball's flight, and its results. It is copied into the match only when no ball
   has to be flown again. */
typedef struct {
    Step *step;
    BrickDamage *bricks;
    bool observed;
    int slot;
    MatchBall ball;
    Ball start;     /* the ball at the start of its first leg */
    int leg_hitter; /* `ball.hitter` as the current leg began */
    bool aimed;     /* in the last bounce, a player gave the ball a new velocity */
    bool padded;    /* or padding did */
    int scorer;     /* a side, or NOBODY */
    int opened;     /* the side whose forward paddle ended the attempt, or NOBODY */
    int paddle_hits, returns;
    double top_speed;
    Flight flight;
    Forces forces;
    bool crosses_freely; /* the ball crosses a zone's edge and hits nothing */
    FreeFlight free_flight;
} FlightAttempt;

typedef struct {
    Step *step;
    int observed; /* the index of the attempt whose legs are emitted, or NOBODY, or ALL_BALLS */
    BrickDamage bricks;
    FlightAttempt attempts[BALL_LIMIT];
} Rally;

/* False if the mode calls a fault, or a forward paddle has to open. */
static bool hit_player(FlightAttempt *attempt, const Hit *hit) {
    const Step *step = attempt->step;
    Ball *ball = &attempt->flight.ball;
    const Vec2 center = body_box_at(hit->body, attempt->flight.time).center;
    PlayerHit player_hit = {.match = step->match,
                            .arena = step->arena,
                            .player = hit->id - ID_PLAYER,
                            .side = player_side(hit->id - ID_PLAYER),
                            .match_time = step->began + attempt->flight.time,
                            .normal = hit->normal,
                            .offset = vec2_sub(ball->position, center),
                            .motion = hit->body->velocity,
                            .ball = &attempt->ball,
                            .velocity = ball->velocity};
    /* A ball that rattles in a wedge is not aimed, as that could drive it ever deeper in. */
    if (attempt->flight.rattle == 0)
        step->arena->mode->hit(&player_hit);
    if (step->has_forward && player_hit.player >= SIDES && !player_hit.returned) {
        attempt->opened = player_hit.side;
        return false;
    }
    if (step->rule_set->hit)
        step->rule_set->hit(&player_hit);
    attempt->returns += player_hit.returned;
    if (player_hit.fault) {
        attempt->scorer = 1 - player_hit.side;
        return false;
    }
    attempt->aimed = player_hit.aimed;
    attempt->paddle_hits++;
    ball->velocity =
        player_hit.aimed ? player_hit.velocity : flight_mirror(ball->velocity, hit->normal);
    return true;
}

/* Applies a piece's bounce factor. It never raises the speed above the top speed, and never lowers
   it below half of the serve speed. */
static Vec2 scale_bounce(const Rules *rules, Vec2 velocity, double factor) {
    const double speed = vec2_length(velocity);
    const double bumped = real_clamp(speed * factor, real_min(speed, rules->serve_speed / 2),
                                     real_max(speed, rules->max_speed));
    return speed > 0 ? vec2_scale(velocity, bumped / speed) : velocity;
}

static void hit_piece(FlightAttempt *attempt, int index) {
    Step *step = attempt->step;
    const Piece *piece = &step->arena->pieces[index];
    Flight *flight = &attempt->flight;
    if (piece->bounce != 0)
        flight->ball.velocity =
            scale_bounce(&step->match->rules, flight->ball.velocity, piece->bounce);
    if (piece->hits > 0)
        bricks_hit(attempt->bricks, step, (BrickBreak){index, attempt->slot, flight->time});
}

/* False if the flight ends here, as when the ball has scored. */
static bool bounce(FlightAttempt *attempt, const Hit *hit) {
    Flight *flight = &attempt->flight;
    if (hit->group == GROUP_PLAYER)
        return hit_player(attempt, hit);
    if (hit->group == GROUP_GOAL ||
        (hit->group == GROUP_GROUND && !attempt->step->match->rules.closed)) {
        attempt->scorer = 1 - side_at(flight->ball.position.x);
        return false;
    }
    flight->ball.velocity = flight_mirror(flight->ball.velocity, hit->normal);
    if (hit->id >= ID_PIECE)
        hit_piece(attempt, hit->id - ID_PIECE);
    attempt->padded = warning_pad(attempt->step->match, &flight->ball.velocity);
    return true;
}

static bool respond(Flight *flight, const Hit *hit) {
    FlightAttempt *attempt = flight->context;
    const Match *match = attempt->step->match;
    const BallHold *hold = &attempt->ball.hold;
    const Ball before = flight->ball;
    attempt->aimed = attempt->padded = false;
    attempt->top_speed = real_max(attempt->top_speed, vec2_length(before.velocity));
    if (flight->bounces > 0 && flight->bounces == match->rules.bounce_limit)
        return false;
    if (!bounce(attempt, hit))
        return false;
    if (match->rules.warning > 0 && hold->stage == HOLD_NONE)
        warning_after_bounce(match, attempt->step->arena, &attempt->ball,
                             &(Leg){before, flight->ball, .hit = hit, .aimed = attempt->aimed},
                             match->stats.rally + attempt->returns);
    /* Until the step ends, a held ball moves with what it hit, so that it is not run over. */
    flight->carried = hold->stage != HOLD_NONE;
    flight->carrier = hit->id;
    return true;
}

static bool passes_open_paddle(const Flight *flight, const Body *body, double time) {
    const FlightAttempt *attempt = flight->context;
    const int player = body->id - ID_PLAYER;
    return body->group == GROUP_PLAYER && player >= SIDES &&
           time >= attempt->step->opens_at[player_side(player)];
}

/* A paddle slides past a ball that waits on its face. Rounding must not make that a hit. */
static bool waits_beside_lane(const Step *step, const MatchBall *ball) {
    const double x = ball->position.x;
    const double beside = PADDLE_RADIUS + step->arena->ball_radius - 1e-9;
    return ball->hold.stage == HOLD_WAITING &&
           fabs(x - side_x(side_at(x), PADDLE_INSET)) > beside &&
           (!step->has_forward || fabs(x - side_x(side_at(x), FORWARD_INSET)) > beside);
}

static int zones_in_play(const Step *step) {
    const bool registered = step->match->pairs.against[GROUP_BALL] & group_bit(GROUP_ZONE);
    return registered ? step->arena->zone_count : 0;
}

static void emit_leg(const FlightAttempt *attempt, const Leg *leg) {
    step_emit(attempt->step, &(Event){EVENT_LEG, attempt->flight.time, attempt->leg_hitter,
                                      attempt->slot, attempt->ball.serial, .leg = leg});
}

/* It is not called if nothing needs the legs, so `respond` must not depend on it. */
static void watch(const Flight *flight, const Ball *start, double duration, const Hit *hit) {
    FlightAttempt *attempt = flight->context;
    const Leg leg = {*start, flight->ball, duration, hit, attempt->aimed, attempt->padded};
    forces_add_leg(&attempt->forces, &leg, flight->time);
    if (attempt->observed)
        emit_leg(attempt, &leg);
    attempt->leg_hitter = attempt->ball.hitter;
    attempt->aimed = attempt->padded = false; /* the next leg may end in no bounce */
}

static void fly_naively(Flight *flight, double dt, Effort effort) {
    /* The ball is clamped just inside the walls, so that it is pushed out on their inner side. */
    const double margin = 1e-3;
    const double end =
        margin - (flight->solid & group_bit(GROUP_GOAL) ? 2 * flight->ball.radius : 0);
    /* The naive ball tests for overlaps only after a whole tick, so a preview of part of one must
       not test either. */
    if (dt < TICK || flight->carried)
        flight->solid = 0;
    naive_run(flight, dt, (Bounds){{end, margin}, {COURT_WIDTH - end, COURT_HEIGHT - margin}});
    flight->effort = effort;
}

static bool stop_at_hit(Flight *flight, const Hit *hit) {
    (void)flight;
    (void)hit;
    return false;
}

static bool hits_nothing(const Step *step, Ball ball, Effort *effort) {
    Flight trial = {ball, &step->world, match_solid_groups(step->match), .respond = stop_at_hit};
    flight_run_within(&trial, step->dt, *effort);
    *effort = trial.effort;
    return trial.state == FLIGHT_FLYING;
}

/* The ball at the start of its first leg, with the first half of the step's gravity and wind. */
static Ball start_of_first_leg(FlightAttempt *attempt, int zones, Effort *effort) {
    const Step *step = attempt->step;
    const Ball ball = {attempt->ball.position, attempt->ball.velocity, step->arena->ball_radius};
    const Vec2 pulled = forces_begin(&attempt->forces, step->arena, zones, &ball, step->dt);
    attempt->crosses_freely = false;
    if (attempt->ball.hold.stage != HOLD_NONE)
        return ball;
    if (zones > 0 && forces_cross_zones(&attempt->forces, &ball, &attempt->free_flight)) {
        const Ball chord = {ball.position, attempt->free_flight.chord, ball.radius};
        attempt->crosses_freely = hits_nothing(step, chord, effort);
        if (attempt->crosses_freely)
            return chord;
    }
    return (Ball){ball.position, pulled, ball.radius};
}

static Flight *fly(void *context, int index, Effort effort) {
    Rally *rally = context;
    Step *step = rally->step;
    FlightAttempt *attempt = &rally->attempts[index];
    const MatchBall *ball = &step->match->balls[attempt->slot];
    const int zones = zones_in_play(step);
    if (index == 0)
        bricks_begin(&rally->bricks, step);
    attempt->step = step;
    attempt->bricks = &rally->bricks;
    attempt->observed = rally->observed == index || rally->observed == ALL_BALLS;
    attempt->ball = *ball;
    attempt->leg_hitter = ball->hitter;
    attempt->aimed = attempt->padded = false;
    attempt->scorer = attempt->opened = NOBODY;
    attempt->paddle_hits = attempt->returns = 0;
    attempt->top_speed = 0;

    Flight *flight = &attempt->flight;
    flight->ball = attempt->start = start_of_first_leg(attempt, zones, &effort);
    flight->world = &step->world;
    flight->solid = match_solid_groups(step->match);
    if (waits_beside_lane(step, ball))
        flight->solid &= ~group_bit(GROUP_PLAYER);
    flight->respond = respond;
    flight->passes = step->has_forward ? passes_open_paddle : NULL;
    flight->carried = ball->hold.stage != HOLD_NONE;
    flight->carrier = ID_PLAYER + side_at(ball->position.x);
    flight->watch = attempt->observed || zones > 0 || step->arena->gravity != 0 ? watch : NULL;
    flight->watch_effort = zones * ZONE_EFFORT;
    flight->context = attempt;
    if (step->match->rules.naive)
        fly_naively(flight, step->dt, effort);
    else
        flight_run_within(flight, step->dt, effort);
    return flight;
}

static void body_stopped(void *context) {
    const Rally *rally = context;
    const Mode *mode = rally->step->arena->mode;
    movers_stop_together(rally->step);
    if (mode->prevent_overlaps)
        mode->prevent_overlaps(rally->step);
}

static void commit(Step *step, FlightAttempt *attempt) {
    Match *match = step->match;
    MatchStats *stats = &match->stats;
    const Flight *flight = &attempt->flight;
    MatchBall *ball = &match->balls[attempt->slot];
    *ball = attempt->ball;
    ball->position = flight->ball.position;
    ball->velocity = flight->ball.velocity;

    stats->bounces += flight->bounces;
    stats->distance += flight->distance;
    stats->paddle_hits += attempt->paddle_hits;
    stats->rally += attempt->returns;
    if (stats->rally > stats->longest_rally)
        stats->longest_rally = stats->rally;
    stats->top_speed =
        real_max(stats->top_speed, real_max(attempt->top_speed, vec2_length(ball->velocity)));
    if (attempt->returns > 0)
        match->idle = 0;

    Forces *forces = &attempt->forces;
    for (int i = 0; i < forces->zone_count && attempt->scorer != NOBODY; i++)
        forces->passages[i].inside = false;
    if (forces->zone_count > 0)
        contacts_update_swept(&match->contacts, ID_BALL + attempt->slot, forces->passages,
                              forces->zone_count, flight->time, step->listener);
    if (flight->carried)
        ball->velocity = vec2(0, 0);
    else if (attempt->crosses_freely && flight->state == FLIGHT_FLYING)
        ball->velocity = attempt->free_flight.velocity;
    else
        ball->velocity = forces_end(forces, ball->velocity, flight->time);

    if (flight->state == FLIGHT_STALLED) {
        stats->stalls++;
        step_emit(step, &(Event){.type = EVENT_STALL,
                                 .time = flight->time,
                                 .ball = attempt->slot,
                                 .serial = ball->serial});
    }
}

static void score_in_order_of_time(const Step *step, FlightAttempt *attempts, int count) {
    for (;;) {
        FlightAttempt *first = NULL;
        for (FlightAttempt *attempt = attempts; attempt < attempts + count; attempt++) {
            if (attempt->scorer != NOBODY && (!first || attempt->flight.time < first->flight.time))
                first = attempt;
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

/* Emits the legs of one ball's final flight. Most flights are a single leg, which is emitted
   directly. Others are flown again: all balls together if a brick was hit, because the flights then
   depend on each other. */
static void repeat_for_observer(Rally *rally, const FlightSet *flights, int index, Effort share) {
    const FlightAttempt *attempt = &rally->attempts[index];
    const Flight *flight = &attempt->flight;
    rally->observed = index;
    if (flight->bounces == 0 && flight->state == FLIGHT_FLYING)
        emit_leg(attempt, &(Leg){attempt->start, flight->ball, .duration = flight->dt});
    else if (rally->bricks.any)
        flight_try_all(flights, share, &(Effort){0});
    else
        fly(rally, index, share);
}

static void emit_world(Step *step, const BrickDamage *bricks) {
    if (!step_wants(step, EVENT_WORLD))
        return;
    const IdSet gone = step->world.gone;
    step->world.gone = step->match->broken;
    step_emit(step, &(Event){.type = EVENT_WORLD,
                             .count = bricks->count,
                             .world = &step->world,
                             .opens_at = step->has_forward ? step->opens_at : NULL,
                             .breaks = bricks->breaks});
    step->world.gone = gone;
}

/* A short cut. In most steps there is only the first ball, near no solid and no zone, and it flies
   one straight leg. This gives the same bits and events as fly_all then, for far less work. In any
   other step it changes nothing, and returns false. */
static bool fly_in_the_open(Step *step) {
    const int slot = 0;
    Match *match = step->match;
    MatchBall *ball = &match->balls[slot];
    if (!ball->live || ball->hold.stage != HOLD_NONE || match->rules.naive)
        return false;
    /* Half of the step's gravity comes before the leg and half after, as in forces.c. */
    const Vec2 half_pull = {0, step->arena->gravity * (step->dt / 2)};
    const Ball start = {ball->position, vec2_add(ball->velocity, half_pull),
                        step->arena->ball_radius};
    Effort effort = *step->effort - zones_in_play(step) * ZONE_EFFORT;
    if (!flight_is_clear(&start, &step->world, match->pairs.against[GROUP_BALL], step->dt, &effort))
        return false;

    const Ball end = {vec2_step(start.position, start.velocity, step->dt), start.velocity,
                      start.radius};
    if (step_wants(step, EVENT_WORLD))
        step_emit(step, &(Event){EVENT_WORLD, .world = &step->world,
                                 .opens_at = step->has_forward ? step->opens_at : NULL});
    if (step_wants(step, EVENT_LEG))
        step_emit(step, &(Event){EVENT_LEG, step->dt, ball->hitter, slot, ball->serial,
                                 .leg = &(Leg){start, end, .duration = step->dt}});
    const double speed = vec2_length(start.velocity);
    *step->effort = effort;
    ball->position = end.position;
    ball->velocity = vec2_add(end.velocity, half_pull);
    match->stats.distance += speed * step->dt;
    match->stats.top_speed = real_max(match->stats.top_speed, speed);
    return true;
}

/* Finds the first ball to have met a forward paddle other than on its face, and opens that paddle
   from just before, so that rounding cannot repeat the hit. False if there was none. */
static bool open_first_paddle(Rally *rally, int count) {
    const FlightAttempt *first = NULL;
    for (const FlightAttempt *attempt = rally->attempts; attempt < rally->attempts + count;
         attempt++) {
        if (attempt->opened != NOBODY && (!first || attempt->flight.time < first->flight.time))
            first = attempt;
    }
    if (!first)
        return false;
    double *opens_at = &rally->step->opens_at[first->opened];
    *opens_at = real_min(*opens_at, first->flight.time) - 1e-12 * rally->step->dt;
    return true;
}

/* flight_run_all, once more for each paddle that has to open. */
static Effort find_final_flights(Rally *rally, const FlightSet *flights) {
    Effort share = 0;
    do
        share = flight_run_all(flights, rally->step->effort);
    while (rally->step->has_forward && open_first_paddle(rally, flights->count));
    return share;
}

static void fly_all(Step *step) {
    Rally rally;
    rally.step = step;
    FlightSet flights = {&step->world, 0, fly, body_stopped, &rally};
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        if (step->match->balls[slot].live)
            rally.attempts[flights.count++].slot = slot;
    }
    rally.observed = NOBODY;
    bricks_begin(&rally.bricks, step);
    if (!step_wants(step, EVENT_LEG) && !step_wants(step, EVENT_WORLD)) {
        find_final_flights(&rally, &flights);
    } else if (anything_moves(&step->world) || step->arena->brick_count > 0 || step->has_forward) {
        /* An attempt may be discarded or paused, so find the final flights unobserved, and then
           repeat each for the observer. */
        const Effort share = find_final_flights(&rally, &flights);
        emit_world(step, &rally.bricks);
        for (int i = 0; i < flights.count; i++)
            repeat_for_observer(&rally, &flights, i, share);
    } else {
        emit_world(step, &rally.bricks);
        rally.observed = ALL_BALLS;
        flight_run_all(&flights, step->effort);
    }
    bricks_commit(&rally.bricks, step);
    if (rally.bricks.any)
        score_postpone_let(step->match);
    for (int i = 0; i < flights.count; i++)
        commit(step, &rally.attempts[i]);
    score_in_order_of_time(step, rally.attempts, flights.count);
}

void rally_fly(Step *step) {
    const int count = match_ball_count(step->match);
    if (count == 0 && !step_wants(step, EVENT_WORLD))
        return;

    if (count != 1 || !fly_in_the_open(step))
        fly_all(step);
}
