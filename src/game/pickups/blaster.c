/* A few bolts to fire with the action key. Its sign is lightning. */
#include "game/pickups/drifters.h"

static const double RELOAD_SECONDS = 0.35;

static void update_blaster(const Step *step, int side, PickupEffect *effect) {
    Player *player = &step->match->players[side];
    if (effect->seconds == 0 || effect->uses == 0) {
        *effect = (PickupEffect){0};
    } else if (step->inputs[side].action && player->reload_left == 0 && player->stun_left == 0 &&
               fire_bolt(step, side)) {
        effect->uses--;
        player->reload_left = RELOAD_SECONDS;
    }
}

const Pickup BLASTER_PICKUP = {
    .name = "blaster",
    .effect = {.seconds = 12, .uses = BOLTS_PER_SIDE},
    .scale = 1,
    .act = update_blaster,
    .icon = {.color = 0xFF7AD9,
             .strokes = {{{5, -14}, {-7, 2}, 4}, {{-7, 2}, {7, -2}, 4}, {{7, -2}, {-5, 14}, 4}},
             .place = 1},
};
