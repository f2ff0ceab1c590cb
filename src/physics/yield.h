/* Solids yield: a body that would leave a ball no room is held still for the whole step. */
#ifndef PONG_PHYSICS_YIELD_H
#define PONG_PHYSICS_YIELD_H

#include "physics/flight.h"

enum { FLIGHT_SET_LIMIT = 8 };

/* The balls of one step, which share a world. */
typedef struct {
    World *world;
    int count;
    /* Flies ball number `index` from where it began the step, with flight_run_within. It may be
       called again for the same ball, so it must change nothing that it cannot set back. */
    Flight *(*fly)(void *context, int index, Effort effort);
    /* Optional. Hears that a body has been held, and may hold others that relied on its moving. */
    void (*held)(void *context);
    void *context;
} FlightSet;

/* Flies every ball with a `share` of effort, taking turns so that their hits on fragile solids come
   in order of time. Returns the first flight that is pinched, or NULL. */
const Flight *flight_try_all(const FlightSet *flights, Effort share, Effort *effort);

/* Flies the balls again and again, holding one more body each time, until none is pinched. Their
   last flights are the ones that count. Returns the effort that each of those was allowed, with
   which flight_try_all would repeat them exactly. All the work is taken off `*effort`, which it can
   overrun by a quarter. */
Effort flight_run_all(const FlightSet *flights, Effort *effort);

#endif
