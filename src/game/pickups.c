#include "game/pickups.h"

#include "game/player.h"

#include <stddef.h>

static const double PICKUP_HALF = 24;
static const double PICKUP_SPEED = 260;
static const double FIRST_WAIT = 1; /* seconds of rally before the first pair */
static const double WAIT = 3;       /* and between one pair's going and the next */
static const double GROWN = 1.6;    /* times the usual size */
static const double SPLIT_ANGLE = 20 * DEGREE;
static const double RELOAD_SECONDS = 0.35;

/* A bolt is longer than its travel in a tick, so it cannot skip even a wall of no thickness. */
static const Vec2 BOLT_HALF = {18, 4};
static const double BOLT_SPEED = 1700;

static int bolt_side(int bolt) {
    return bolt / BOLTS_EACH;
}

static Vec2 pickup_velocity(int side) {
    return vec2(-side_facing(side) * PICKUP_SPEED, 0);
}

static Vec2 bolt_velocity(int bolt) {
    return vec2(side_facing(bolt_side(bolt)) * BOLT_SPEED, 0);
}

void pickups_init(Match *match) {
    match->pickup_wait = FIRST_WAIT;
}

static Box pickup_box(const Drifter *pickup) {
    return box_upright(pickup->position, vec2(PICKUP_HALF, PICKUP_HALF), 0);
}

Box pickups_bolt_box(const Drifter *bolt) {
    return box_upright(bolt->position, BOLT_HALF, 0);
}

void pickups_add_bodies(const Match *match, World *world) {
    for (int side = 0; side < SIDES; side++) {
        if (match->pickups[side].live)
            world_add(world, (Body){ID_PICKUP + side, GROUP_PICKUP,
                                    pickup_box(&match->pickups[side]), pickup_velocity(side), 0});
    }
    for (int i = 0; i < BOLT_LIMIT; i++) {
        if (match->bolts[i].live)
            world_add(world, (Body){ID_BOLT + i, GROUP_BOLT, pickups_bolt_box(&match->bolts[i]),
                                    bolt_velocity(i), 0});
    }
}

static void catch_pickup(const Step *step, int side, Drifter *pickup) {
    Player *player = &step->match->players[side];
    if (step->match->pickup_kind == PICKUP_GROW) {
        player->grow_left = GROW_SECONDS;
    } else if (step->match->pickup_kind == PICKUP_SPLIT) {
        player->split_due = true;
    } else {
        player->bolts = BOLTS_EACH;
        player->blaster_left = BLASTER_SECONDS;
    }
    pickup->spent = true;
    step_announce(step, EVENT_PICKUP, side, pickup->position);
}

void pickups_react(const Step *step, const Contact *contact) {
    Match *match = step->match;
    if (contact->phase != CONTACT_ENTER)
        return;
    if (contact->a < ID_BOLT) {
        /* A pair starts in the middle, where a runner could reach the other side's as well. */
        if (contact->a - ID_PLAYER == contact->b - ID_PICKUP)
            catch_pickup(step, contact->a - ID_PLAYER, &match->pickups[contact->b - ID_PICKUP]);
        return;
    }
    const int bolt = contact->a - ID_BOLT;
    const int foe = 1 - bolt_side(bolt);
    if (contact->b == ID_PLAYER + foe) {
        match->players[foe].stun_left = STUN_SECONDS;
        step_announce(step, EVENT_STUN, foe, contact->overlap.point);
    }
    if (contact->b != ID_PLAYER + bolt_side(bolt))
        match->bolts[bolt].spent = true;
}

static void drift(Step *step, Drifter *drifter, int id, Vec2 velocity) {
    if (!drifter->live)
        return;
    drifter->position = vec2_step(drifter->position, velocity, step->dt);
    if (drifter->spent ||
        fabs(drifter->position.x - COURT_WIDTH / 2) > COURT_WIDTH / 2 + PICKUP_HALF) {
        contacts_remove(&step->match->contacts, id, step->dt, step_listener(step));
        *drifter = (Drifter){0};
    }
}

/* Both players are offered the same kind, at the same moment and the same height. */
static void offer_pair(const Step *step) {
    Match *match = step->match;
    const Arena *arena = step->arena;
    const double height = random_between(&match->random, 0, 1);
    match->pickup_kind = arena->pickups[random_below(&match->random, arena->pickup_count)];
    match->pickup_wait = WAIT;
    for (int side = 0; side < SIDES; side++) {
        double y = 100 + height * (COURT_HEIGHT - 200);
        if (arena->mode == MODE_VOLLEY) /* within a jump of where the runner starts */
            y = ground_height(&arena->ground, side_x(side, RUNNER_INSET)) - 160 - height * 140;
        match->pickups[side] = (Drifter){.live = true, .position = {COURT_WIDTH / 2, y}};
    }
}

/* A new ball peels off the first one in play. */
static void split_ball(Match *match, int side) {
    const MatchBall *parent = NULL;
    MatchBall *child = NULL;
    for (int slot = BALL_LIMIT - 1; slot >= 0; slot--) {
        if (match->balls[slot].live)
            parent = &match->balls[slot];
        else
            child = &match->balls[slot];
    }
    if (!parent || !child)
        return;
    /* It heads for the catcher's opponent, on the flatter side of its parent's course. */
    const Vec2 course = {fabs(parent->velocity.x), parent->velocity.y};
    const Vec2 turned =
        vec2_rotate(course, trig_direction(course.y > 0 ? -SPLIT_ANGLE : SPLIT_ANGLE));
    *child = *parent;
    child->serial = match->next_serial++;
    child->velocity = vec2(turned.x * side_facing(side), turned.y);
    child->hitter = side;
    child->touches = 0;
    match->players[side].split_due = false;
}

static void fire(const Step *step, int side) {
    Player *player = &step->match->players[side];
    for (int i = side * BOLTS_EACH; i < (side + 1) * BOLTS_EACH; i++) {
        if (!step->match->bolts[i].live) {
            const Box box = player_box(player, step->arena->mode);
            const double muzzle = box.half.x + box.radius + BOLT_HALF.x;
            const Vec2 position = vec2_step(player->position, vec2(side_facing(side), 0), muzzle);
            step->match->bolts[i] = (Drifter){.live = true, .position = position};
            player->bolts--;
            player->reload_left = RELOAD_SECONDS;
            step_announce(step, EVENT_FIRE, side, position);
            return;
        }
    }
}

static void run_down(double *seconds, double dt) {
    *seconds = real_max(*seconds - dt, 0);
}

static void update_player(const Step *step, int side) {
    Match *match = step->match;
    Player *player = &match->players[side];
    run_down(&player->grow_left, step->dt);
    run_down(&player->blaster_left, step->dt);
    run_down(&player->stun_left, step->dt);
    run_down(&player->reload_left, step->dt);
    if (player->blaster_left == 0 || player->bolts == 0) {
        player->blaster_left = 0;
        player->bolts = 0;
    }
    if (step->inputs[side].action && player->bolts > 0 && player->reload_left == 0 &&
        player->stun_left == 0)
        fire(step, side);
    if (player->split_due)
        split_ball(match, side);

    const double usual = match->rules.paddle_size[side];
    const double wanted = player->grow_left > 0 ? real_min(usual * GROWN, COURT_HEIGHT) : usual;
    player_grow(step, side, wanted);
}

void pickups_update(Step *step) {
    Match *match = step->match;
    for (int side = 0; side < SIDES; side++)
        drift(step, &match->pickups[side], ID_PICKUP + side, pickup_velocity(side));
    for (int i = 0; i < BOLT_LIMIT; i++)
        drift(step, &match->bolts[i], ID_BOLT + i, bolt_velocity(i));
    for (int side = 0; side < SIDES; side++)
        update_player(step, side);
    if (match->phase == PHASE_RALLY && !match->pickups[0].live && !match->pickups[1].live) {
        match->pickup_wait -= step->dt;
        if (match->pickup_wait <= 0)
            offer_pair(step);
    }
}
