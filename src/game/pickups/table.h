/* Every kind of pickup. */
#ifndef PONG_GAME_PICKUPS_TABLE_H
#define PONG_GAME_PICKUPS_TABLE_H

#include "game/pickups/pickup.h"

const Pickup *pickup_at(PickupKind kind);

#endif
