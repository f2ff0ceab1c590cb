#include "game/pickups/in_force.h"

#include "game/pickups/table.h"

static void run_down(double *seconds, double dt) {
    *seconds = real_max(*seconds - dt, 0);
}

double in_force_update(const Step *step, int side) {
    Player *player = &step->match->players[side];
    double scale = 1;
    run_down(&player->stun_left, step->dt);
    run_down(&player->reload_left, step->dt);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        Effect *effect = &player->effects[kind];
        if (!effect_is_on(*effect))
            continue;
        const Pickup *pickup = pickup_at((PickupKind)kind);
        run_down(&effect->seconds, step->dt);
        if (pickup->act)
            pickup->act(step, side, effect);
        if (effect_is_on(*effect))
            scale *= pickup->scale;
    }
    return scale;
}
