/* Gravity and wind. A ball flies straight within a step, so it gets half of the step's pull before
   it sets off, and the rest at the end. In free flight it then lands exactly on the parabola. */
#ifndef PONG_GAME_FORCES_H
#define PONG_GAME_FORCES_H

#include "game/arena.h"
#include "game/event.h"

/* What one zone does to one ball in one step. */
typedef struct {
    bool throughout; /* the ball has not been out of it */
    Vec2 gained;     /* push × time inside, less what was given at the start; bounces turn it */
} Wind;

typedef struct {
    const Arena *arena;
    double dt;
    int zone_count;
    SensorPass passages[ZONE_LIMIT];
    Wind winds[ZONE_LIMIT];
    Vec2 bounce_timing_error; /* each bounce's change of velocity × its time from the middle of the
                                 step */
    Vec2 normal;              /* of the last bounce that a steady pull bears on */
} Forces;

/* Starts a step of `dt` seconds, in which the ball feels the arena's first `zone_count` zones.
   Returns the velocity of its first leg: the one that it would have in the middle of the step. */
Vec2 forces_begin(Forces *forces, const Arena *arena, int zone_count, const Ball *ball, double dt);

/* A step's flight with no solid in the way. */
typedef struct {
    Vec2 chord;    /* the velocity of a straight leg to where it ends */
    Vec2 velocity; /* the ball's, at the end */
} FreeFlight;

/* The pull changes at the edge of a zone, so a ball that crosses one flies a parabola on each side
   of it. False if it crosses none. */
bool forces_cross_zones(const Forces *forces, const Ball *ball, FreeFlight *flight);

/* Adds a leg that ended at `time`. */
void forces_add_leg(Forces *forces, const Leg *leg, double time);

/* The ball's true velocity after `time` seconds of the step, given that of its last leg. */
Vec2 forces_end(const Forces *forces, Vec2 velocity, double time);

#endif
