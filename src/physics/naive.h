/* The usual first attempt, kept so that it can be seen to fail: move the ball, and if it is then in
   a solid, put it out and bounce. Whatever it passed on the way, it went through. */
#ifndef PONG_PHYSICS_NAIVE_H
#define PONG_PHYSICS_NAIVE_H

#include "physics/flight.h"

/* Flies one step, as one leg. A ball that ends it outside `limits` is first put back on their edge,
   which is how such a game keeps it on court. */
void naive_run(Flight *flight, double dt, Bounds limits);

#endif
