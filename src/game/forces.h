/* Gravity and wind. A ball flies straight within a step, so what they add to its velocity is
   gathered leg by leg, and given to it when the step is over. */
#ifndef PONG_GAME_FORCES_H
#define PONG_GAME_FORCES_H

#include "game/arena.h"
#include "game/event.h"

/* What one zone does to one ball in one step. */
typedef struct {
    bool throughout; /* the ball has not been out of it */
    Vec2 gained;     /* push × time inside, turned by every bounce since */
} Wind;

typedef struct {
    const Arena *arena;
    double dt;
    int zone_count;
    Passage passages[ZONE_LIMIT];
    Wind winds[ZONE_LIMIT];
    Vec2 off_beat; /* each bounce's change of velocity × its time from the middle of the step */
    Vec2 normal;   /* of the last bounce that a steady pull bears on */
} Forces;

/* Starts a step of `dt` seconds, in which the ball feels the arena's first `zone_count` zones. */
void forces_init(Forces *forces, const Arena *arena, int zone_count, double dt);

/* Adds a leg that ended at `time`. */
void forces_add_leg(Forces *forces, const Leg *leg, double time);

/* The velocity with which a ball starts the next step, having flown `time` seconds of this one. */
Vec2 forces_apply(const Forces *forces, Vec2 velocity, double time);

#endif
