/* The usual first attempt at collision, kept to show how it fails: move the ball, and if it then
   overlaps a solid, push it out and bounce. A fast ball tunnels through anything that it passes
   within one step. */
#ifndef PONG_PHYSICS_NAIVE_H
#define PONG_PHYSICS_NAIVE_H

#include "physics/flight.h"

/* Flies one step as a single leg. A ball that ends outside `limits` is first clamped to them, which
   is how such a game keeps its ball on the court. */
void naive_run(Flight *flight, double dt, Bounds limits);

#endif
