#include "game/pickups/table.h"

extern const Pickup GROW_PICKUP, SPLIT_PICKUP, BLASTER_PICKUP;

static const Pickup *const PICKUPS[] = {
    [PICKUP_GROW] = &GROW_PICKUP,
    [PICKUP_SPLIT] = &SPLIT_PICKUP,
    [PICKUP_BLASTER] = &BLASTER_PICKUP,
};
_Static_assert(sizeof PICKUPS / sizeof(const Pickup *) == PICKUP_KINDS, "every kind has a row");

const Pickup *pickup_at(PickupKind kind) {
    return PICKUPS[kind];
}
