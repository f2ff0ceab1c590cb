#include "physics/yield.h"

#include <assert.h>

/* The waiting flight that is due first, other than `except`; or NULL. */
static Flight *first_due(Flight *const *flown, int count, const Flight *except) {
    Flight *first = NULL;
    for (int i = 0; i < count; i++) {
        if (flown[i] != except && flown[i]->state == FLIGHT_WAITING &&
            (!first || flown[i]->due < first->due))
            first = flown[i];
    }
    return first;
}

const Flight *flight_try_all(const FlightSet *flights, Effort share, Effort *effort) {
    Flight *flown[FLIGHT_SET_LIMIT];
    assert(flights->count <= FLIGHT_SET_LIMIT);
    for (int i = 0; i < flights->count; i++) {
        flown[i] = flights->fly(flights->context, i, share);
        *effort -= share - flown[i]->effort;
        if (flown[i]->state == FLIGHT_PINCHED)
            return flown[i];
    }
    for (;;) {
        Flight *flight = first_due(flown, flights->count, NULL);
        if (!flight)
            return NULL;
        const Flight *next = first_due(flown, flights->count, flight);
        const Effort before = flight->effort;
        flight_resume(flight, next ? next->due : flight->dt);
        *effort -= before - flight->effort;
        if (flight->state == FLIGHT_PINCHED)
            return flight;
    }
}

static void stop_all(World *world, Groups groups) {
    for (Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (groups & group_bit(body->group))
            body_stop(body);
    }
}

Effort flight_run_all(const FlightSet *flights, Effort *effort) {
    const Effort last_try = *effort / 4;
    while (flights->count > 0) {
        const Effort share = (*effort > last_try ? *effort : last_try) / flights->count;
        const Flight *pinched = flight_try_all(flights, share, effort);
        if (!pinched)
            return share;
        if (*effort > last_try)
            body_stop(world_body(flights->world, pinched->pusher));
        else /* too little is left to find the bodies one by one; with all still, none can pinch */
            stop_all(flights->world, pinched->solid);
        if (flights->held)
            flights->held(flights->context);
    }
    return 0;
}
