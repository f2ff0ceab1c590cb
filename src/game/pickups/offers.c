#include "game/pickups/offers.h"

#include "game/pickups/table.h"

static const double FIRST_SPAWN_SECONDS = 1; /* seconds of rally before the first pair */
static const double SPAWN_SECONDS = 3;       /* and between one pair's going and the next */

void pickups_init(Match *match) {
    match->pickup_wait = FIRST_SPAWN_SECONDS;
}

void pickups_collect(const Step *step, int side, int owner, Vec2 point) {
    Match *match = step->match;
    (void)point;
    if (side != owner) /* a pair starts in the middle, where a runner could reach both */
        return;
    match->players[side].effects[match->pickup_kind] = pickup_at(match->pickup_kind)->effect;
    match->pickups[side].spent = true;
    step_emit_at_end(step, EVENT_PICKUP, side, match->pickups[side].position);
}

static PickupKind random_kind(Random *random, PickupSet offered) {
    PickupKind kinds[PICKUP_KINDS] = {0};
    int count = 0;
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (offered & pickup_bit(kind))
            kinds[count++] = (PickupKind)kind;
    }
    return kinds[count > 0 ? random_below(random, count) : 0];
}

/* Both players are offered the same kind, at the same moment and the same height. */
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
