#include "game/pickups/drifters.h"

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

bool fire_bolt(const Step *step, int side) {
    for (int i = 0; i < BOLT_LIMIT; i++) {
        if (pickups_bolt_side(i) == side && !step->match->bolts[i].live) {
            const Box box = step->arena->mode->box(&step->match->players[side]);
            const double muzzle = box.half.x + box.radius + BOLT_HALF.x;
            const Vec2 position = vec2_step(box.center, vec2(side_facing(side), 0), muzzle);
            step->match->bolts[i] = (Projectile){.live = true, .position = position};
            step_emit_at_end(step, EVENT_FIRE, side, position);
            return true;
        }
    }
    return false;
}

void pickups_bolt_hits_player(const Step *step, int bolt, int side, Vec2 point) {
    if (side == pickups_bolt_side(bolt))
        return;
    step->match->players[side].stun_left = STUN_SECONDS;
    step->match->bolts[bolt].spent = true;
    step_emit_at_end(step, EVENT_STUN, side, point);
}

void pickups_bolt_hits_solid(const Step *step, int bolt, int solid, Vec2 point) {
    (void)solid;
    (void)point;
    step->match->bolts[bolt].spent = true;
}

static void move_projectile(const Step *step, Projectile *projectile, int id, Vec2 velocity) {
    if (!projectile->live)
        return;
    projectile->position = vec2_step(projectile->position, velocity, step->dt);
    if (projectile->spent ||
        fabs(projectile->position.x - COURT_WIDTH / 2) > COURT_WIDTH / 2 + PICKUP_HALF) {
        contacts_remove(&step->match->contacts, id, step->dt, step->listener);
        *projectile = (Projectile){0};
    }
}

void pickups_move(const Step *step) {
    for (int side = 0; side < SIDES; side++)
        move_projectile(step, &step->match->pickups[side], ID_PICKUP + side, pickup_velocity(side));
    for (int i = 0; i < BOLT_LIMIT; i++)
        move_projectile(step, &step->match->bolts[i], ID_BOLT + i, bolt_velocity(i));
}
