#include "game/pickups.h"

#include "game/translatable.h"
#include "game/warning.h"

#include <stddef.h>

static const double PICKUP_HALF = 24;
static const double PICKUP_SPEED = 260;

/* A bolt is longer than its travel in a tick, so it cannot skip even a wall of no thickness. */
static const Vec2 BOLT_HALF = {18, 4};
static const double BOLT_SPEED = 1700;

int pickups_bolt_side(int bolt) {
    return bolt / BOLTS_PER_SIDE;
}

static Vec2 pickup_velocity(int side) {
    return vec2(-side_facing(side) * PICKUP_SPEED, 0);
}

static Vec2 bolt_velocity(int bolt) {
    return vec2(side_facing(pickups_bolt_side(bolt)) * BOLT_SPEED, 0);
}

Box pickups_box(const Projectile *pickup) {
    return box_upright(pickup->position, vec2(PICKUP_HALF, PICKUP_HALF), 0);
}

Box pickups_bolt_box(const Projectile *bolt) {
    return box_upright(bolt->position, BOLT_HALF, 0);
}

void pickups_add_bodies(const Match *match, World *world) {
    for (int side = 0; side < SIDES; side++) {
        if (match->pickups[side].live)
            world_add(world, (Body){ID_PICKUP + side, GROUP_PICKUP,
                                    pickups_box(&match->pickups[side]), pickup_velocity(side), 0});
    }
    for (int i = 0; i < BOLT_LIMIT; i++) {
        if (match->bolts[i].live)
            world_add(world, (Body){ID_BOLT + i, GROUP_BOLT, pickups_bolt_box(&match->bolts[i]),
                                    bolt_velocity(i), 0});
    }
}

/* False if all of the side's bolts are still in the air. */
static bool fire_bolt(const Step *step, int player) {
    const int side = player_side(player);
    for (int i = 0; i < BOLT_LIMIT; i++) {
        if (pickups_bolt_side(i) == side && !step->match->bolts[i].live) {
            const Box box = step->arena->mode->box(&step->match->players[player]);
            const double muzzle = box.half.x + box.radius + BOLT_HALF.x;
            const Vec2 position = vec2_step(box.center, vec2(side_facing(side), 0), muzzle);
            step->match->bolts[i] = (Projectile){.live = true, .position = position};
            step_emit_for_player(step, EVENT_FIRE, player, position);
            return true;
        }
    }
    return false;
}

void pickups_bolt_hits_player(const Step *step, int bolt, int player, Vec2 point) {
    if (player_side(player) == pickups_bolt_side(bolt))
        return;
    step->match->players[player].stun_left = STUN_SECONDS;
    step->match->bolts[bolt].spent = true;
    step_emit_for_player(step, EVENT_STUN, player, point);
}

void pickups_bolt_hits_solid(const Step *step, int bolt, int solid, Vec2 point) {
    (void)solid;
    (void)point;
    step->match->bolts[bolt].spent = true;
}

static void move_projectile(const Step *step, Projectile *projectile, int id, Vec2 velocity) {
    projectile->position = vec2_step(projectile->position, velocity, step->dt);
    if (projectile->spent ||
        fabs(projectile->position.x - COURT_WIDTH / 2) > COURT_WIDTH / 2 + PICKUP_HALF) {
        contacts_remove(&step->match->contacts, id, step->dt, step->listener);
        *projectile = (Projectile){0};
    }
}

void pickups_move(const Step *step) {
    for (int side = 0; side < SIDES; side++) {
        if (step->match->pickups[side].live)
            move_projectile(step, &step->match->pickups[side], ID_PICKUP + side,
                            pickup_velocity(side));
    }
    for (int i = 0; i < BOLT_LIMIT; i++) {
        if (step->match->bolts[i].live)
            move_projectile(step, &step->match->bolts[i], ID_BOLT + i, bolt_velocity(i));
    }
}

/* Grow: the player is larger for a while. The icon is an arrow that points both ways. */

static const Pickup GROW_PICKUP = {
    .name = TR_MARK("grow"),
    .label = TR_MARK("Grow"),
    .lesson = TR_MARK("Grow: catch it to be bigger for 10 seconds"),
    .effect = {.seconds = 10},
    .scale = 1.6,
    .icon = {.color = 0x74F5A0,
             .strokes = {{{0, -12}, {0, 12}, 3},
                         {{8, -8.2}, {0, -13.8}, 3},
                         {{-8, -8.2}, {0, -13.8}, 3},
                         {{-8, 8.2}, {0, 13.8}, 3},
                         {{8, 8.2}, {0, 13.8}, 3}},
             .place = 0},
};

/* Split: one more ball comes into play. */

static const double SPLIT_ANGLE = 20 * DEGREE;

/* A ball can split in flight, or while it waits to fly at the opponent of `side`. */
static bool can_split(const MatchBall *ball, int side) {
    return ball->hold.stage == HOLD_NONE ||
           (ball->hold.stage == HOLD_WAITING && ball->hold.heading.x * side_facing(side) > 0);
}

/* Splits a new ball off the first that can split, as soon as there is one and a slot is free. */
static void split_ball(const Step *step, int player, PickupEffect *effect) {
    Match *match = step->match;
    const int side = player_side(player);
    const MatchBall *parent = NULL;
    MatchBall *child = NULL;
    for (int slot = BALL_LIMIT - 1; slot >= 0; slot--) {
        if (!match->balls[slot].live)
            child = &match->balls[slot];
        else if (can_split(&match->balls[slot], side))
            parent = &match->balls[slot];
    }
    if (!parent || !child)
        return;
    /* The new ball heads for the catcher's opponent, at a flatter angle than its parent. */
    const BallHold *hold = &parent->hold;
    Vec2 course =
        hold->stage == HOLD_NONE ? parent->velocity : vec2_scale(hold->heading, hold->speed);
    course.x = fabs(course.x);
    if (match->stats.rally_smashes > 0 && vec2_length(course) > parent->base_speed)
        /* A smash's speed would be unfair with no aim line to warn of it. */
        course = vec2_scale(vec2_unit(course), parent->base_speed);
    const Vec2 turned =
        vec2_rotate(course, trig_direction(course.y > 0 ? -SPLIT_ANGLE : SPLIT_ANGLE));
    *child = *parent;
    child->serial = match->next_serial++;
    child->velocity = vec2(turned.x * side_facing(side), turned.y);
    child->hitter = side;
    child->player = player;
    child->touches = 0;
    child->hold = (BallHold){0};
    /* Its warning follows its parent's, as nobody can be in two places at once. */
    warning_hold_new(match, step->arena, child, hold->left);
    effect->uses = 0;
}

static const Pickup SPLIT_PICKUP = {
    .name = TR_MARK("split"),
    .label = TR_MARK("Split"),
    .lesson = TR_MARK("Split: catch it to send another ball at your opponent"),
    .effect = {.uses = 1},
    .scale = 1,
    .act = split_ball,
    .icon = {.color = 0xFFD95A,
             .text = "\xC3\x97"
                     "2",
             .place = 2},
};

/* Blaster: a few bolts to fire with the action key. The icon is lightning. */

static const double RELOAD_SECONDS = 0.35;

static void update_blaster(const Step *step, int player, PickupEffect *effect) {
    Player *self = &step->match->players[player];
    if (effect->seconds == 0 || effect->uses == 0) {
        *effect = (PickupEffect){0};
    } else if (step->inputs[player].action && self->reload_left == 0 && self->stun_left == 0 &&
               fire_bolt(step, player)) {
        effect->uses--;
        self->reload_left = RELOAD_SECONDS;
    }
}

static const Pickup BLASTER_PICKUP = {
    .name = TR_MARK("blaster"),
    .label = TR_MARK("Blaster"),
    .lesson = TR_MARK("Blaster: catch it to fire 3 bolts that stun your opponent"),
    .effect = {.seconds = 12, .uses = BOLTS_PER_SIDE},
    .scale = 1,
    .act = update_blaster,
    .icon = {.color = 0xFF7AD9,
             .strokes = {{{5, -14}, {-7, 2}, 4}, {{-7, 2}, {7, -2}, 4}, {{7, -2}, {-5, 14}, 4}},
             .place = 1},
};

static const Pickup *const PICKUPS[] = {
    [PICKUP_GROW] = &GROW_PICKUP,
    [PICKUP_SPLIT] = &SPLIT_PICKUP,
    [PICKUP_BLASTER] = &BLASTER_PICKUP,
};
_Static_assert(sizeof PICKUPS / sizeof(const Pickup *) == PICKUP_KINDS, "every kind has a row");

const Pickup *pickup_at(PickupKind kind) {
    return PICKUPS[kind];
}

static void count_down(double *seconds, double dt) {
    *seconds = real_max(*seconds - dt, 0);
}

double pickups_update_effects(const Step *step, int player) {
    Player *self = &step->match->players[player];
    double scale = 1;
    count_down(&self->stun_left, step->dt);
    count_down(&self->reload_left, step->dt);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        PickupEffect *effect = &self->effects[kind];
        if (!pickup_effect_is_active(*effect))
            continue;
        const Pickup *pickup = pickup_at((PickupKind)kind);
        count_down(&effect->seconds, step->dt);
        if (pickup->act)
            pickup->act(step, player, effect);
        if (pickup_effect_is_active(*effect))
            scale *= pickup->scale;
    }
    return scale;
}

/* Spawning and catching pickups. */

static const double FIRST_SPAWN_SECONDS = 1; /* seconds of rally before the first pair */
static const double SPAWN_SECONDS = 3;       /* seconds from one pair's end to the next pair */

void pickups_init(Match *match) {
    match->pickup_wait = FIRST_SPAWN_SECONDS;
}

void pickups_collect(const Step *step, int player, int owner, Vec2 point) {
    Match *match = step->match;
    (void)point;
    if (player_side(player) !=
        owner) /* a pair starts in the middle, where a runner could reach both */
        return;
    match->players[player].effects[match->pickup_kind] = pickup_at(match->pickup_kind)->effect;
    match->pickups[owner].spent = true;
    step_emit_for_player(step, EVENT_PICKUP, player, match->pickups[owner].position);
}

static PickupKind random_kind(Random *random, PickupSet allowed) {
    PickupKind kinds[PICKUP_KINDS] = {0};
    int count = 0;
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (allowed & pickup_bit(kind))
            kinds[count++] = (PickupKind)kind;
    }
    return kinds[count > 0 ? random_below(random, count) : 0];
}

/* Both sides get the same kind of pickup, at the same moment and the same height. */
static void spawn_pair(Match *match, const Arena *arena) {
    const double share = random_between(&match->random, 0, 1);
    match->pickup_kind = random_kind(&match->random, match_pickups(match, arena));
    match->pickup_wait = SPAWN_SECONDS;
    for (int side = 0; side < SIDES; side++) {
        const double y = arena->mode->pickup_height(arena, side, share);
        match->pickups[side] = (Projectile){.live = true, .position = {COURT_WIDTH / 2, y}};
    }
}

void pickups_spawn(const Step *step) {
    Match *match = step->match;
    if (match->phase != PHASE_RALLY || match->pickups[0].live || match->pickups[1].live)
        return;
    match->pickup_wait -= step->dt;
    if (match->pickup_wait <= 0)
        spawn_pair(match, step->arena);
}
