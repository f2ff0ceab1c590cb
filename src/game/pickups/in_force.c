#include "game/pickups/in_force.h"

#include "game/pickups/table.h"

static void count_down(double *seconds, double dt) {
    *seconds = real_max(*seconds - dt, 0);
}

double pickups_update_effects(const Step *step, int side) {
    Player *player = &step->match->players[side];
    double scale = 1;
    count_down(&player->stun_left, step->dt);
    count_down(&player->reload_left, step->dt);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        PickupEffect *effect = &player->effects[kind];
        if (!pickup_effect_is_active(*effect))
            continue;
        const Pickup *pickup = pickup_at((PickupKind)kind);
        count_down(&effect->seconds, step->dt);
        if (pickup->act)
            pickup->act(step, side, effect);
        if (pickup_effect_is_active(*effect))
            scale *= pickup->scale;
    }
    return scale;
}
