/* The player is larger for a while. Its sign is an arrow that points both ways. */
#include "game/pickups/pickup.h"

const Pickup GROW_PICKUP = {
    .name = "grow",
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
