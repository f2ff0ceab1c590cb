#include "physics/yield.h"

/* Returns the first flight that is pinched, or NULL. */
static const Flight *fly_each(const Flights *flights, Effort share, Effort *effort) {
    for (int i = 0; i < flights->count; i++) {
        const Flight *flight = flights->fly(flights->context, i, share);
        *effort -= share - flight->effort;
        if (flight->state == FLIGHT_PINCHED)
            return flight;
    }
    return NULL;
}

static void hold_all(World *world, Groups groups) {
    for (Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (groups & group_bit(body->group))
            body_hold(body);
    }
}

Effort yield_fly(const Flights *flights, Effort *effort) {
    const Effort last_try = *effort / 4;
    while (flights->count > 0) {
        const Effort share = (*effort > last_try ? *effort : last_try) / flights->count;
        const Flight *pinched = fly_each(flights, share, effort);
        if (!pinched)
            return share;
        if (*effort > last_try)
            body_hold(world_body(flights->world, pinched->pusher));
        else /* too little is left to find the bodies one by one; with all still, none can pinch */
            hold_all(flights->world, pinched->solid);
        if (flights->held)
            flights->held(flights->context);
    }
    return 0;
}
