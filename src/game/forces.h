/* Applies gravity and wind to one ball for one step. A ball flies straight within a step, so it
   gets half of the step's acceleration before it sets off, and the rest at the end. In free flight
   it then lands exactly on the parabola.

   Call forces_begin, then forces_add_leg for each leg, then forces_end. */
#ifndef PONG_GAME_FORCES_H
#define PONG_GAME_FORCES_H

#include "game/arena.h"
#include "game/event.h"

/* What one zone does to one ball in one step. */
typedef struct {
    bool throughout; /* the ball has been inside the zone for the whole step so far */
    /* Acceleration × time inside, less what forces_begin gave; bounces mirror it. */
    Vec2 gained;
} Wind;

typedef struct {
    const Arena *arena;
    double dt;
    int zone_count;
    SensorPass passages[ZONE_LIMIT];
    Wind winds[ZONE_LIMIT];
    double nearest_edge; /* the least distance that the ball must go to enter or leave a zone */
    /* The sum over all bounces of: change of velocity × time from the middle of the step. */
    Vec2 bounce_timing_error;
    Vec2 normal; /* of the last bounce that counted towards that sum */
} Forces;

/* Starts a step of `dt` seconds, in which the ball feels the arena's first `zone_count` zones.
   Returns the velocity of its first leg: the one that it would have in the middle of the step. */
Vec2 forces_begin(Forces *forces, const Arena *arena, int zone_count, const Ball *ball, double dt);

/* A step's flight with no solid in the way. */
typedef struct {
    Vec2 chord;    /* the velocity of a straight leg to where it ends */
    Vec2 velocity; /* the ball's true velocity at the end */
} FreeFlight;

/* The acceleration changes at the edge of a zone, so a ball that crosses one flies a different
   parabola on each side. Computes that flight, or returns false if the ball crosses no edge. */
bool forces_cross_zones(const Forces *forces, const Ball *ball, FreeFlight *flight);

/* Adds a leg that ended at `time`. */
void forces_add_leg(Forces *forces, const Leg *leg, double time);

/* The ball's true velocity after `time` seconds of the step, given that of its last leg. */
Vec2 forces_end(const Forces *forces, Vec2 velocity, double time);

#endif
