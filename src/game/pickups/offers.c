#include "game/pickups/offers.h"

#include "game/pickups/table.h"

static const double FIRST_WAIT = 1; /* seconds of rally before the first pair */
static const double WAIT = 3;       /* and between one pair's going and the next */

void offers_init(Match *match) {
    match->pickup_wait = FIRST_WAIT;
}

void offers_catch(const Step *step, int side, int owner, Vec2 point) {
    Match *match = step->match;
    (void)point;
    if (side != owner) /* a pair starts in the middle, where a runner could reach both */
        return;
    match->players[side].effects[match->pickup_kind] = pickup_at(match->pickup_kind)->effect;
    match->pickups[side].spent = true;
    step_announce(step, EVENT_PICKUP, side, match->pickups[side].position);
}

static PickupKind draw_kind(Random *random, PickupSet offered) {
    PickupKind kinds[PICKUP_KINDS] = {0};
    int count = 0;
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (offered & pickup_bit(kind))
            kinds[count++] = (PickupKind)kind;
    }
    return kinds[count > 0 ? random_below(random, count) : 0];
}

/* Both players are offered the same kind, at the same moment and the same height. */
static void offer_pair(Match *match, const Arena *arena) {
    const double share = random_between(&match->random, 0, 1);
    match->pickup_kind = draw_kind(&match->random, match_pickups(match, arena));
    match->pickup_wait = WAIT;
    for (int side = 0; side < SIDES; side++) {
        const double y = arena->mode->pickup_height(arena, side, share);
        match->pickups[side] = (Drifter){.live = true, .position = {COURT_WIDTH / 2, y}};
    }
}

void offers_update(const Step *step) {
    Match *match = step->match;
    if (match->phase != PHASE_RALLY || match->pickups[0].live || match->pickups[1].live)
        return;
    match->pickup_wait -= step->dt;
    if (match->pickup_wait <= 0)
        offer_pair(match, step->arena);
}
