/* What flies level across the court: pickups on their way to the players, and bolts. */
#ifndef PONG_GAME_PICKUPS_DRIFTERS_H
#define PONG_GAME_PICKUPS_DRIFTERS_H

#include "game/step.h"

#define STUN_SECONDS 0.6

/* The side that fires this one of the match's bolts. */
int drifters_bolt_side(int bolt);

Box drifters_pickup_box(const Drifter *pickup);
Box drifters_bolt_box(const Drifter *bolt);

/* Adds those that are on court. */
void drifters_add_bodies(const Match *match, World *world);

/* False if all of the side's bolts are still in the air. */
bool drifters_fire_bolt(const Step *step, int side);

/* The rules for a bolt's contacts. */
void drifters_bolt_meets_player(const Step *step, int bolt, int side, Vec2 point);
void drifters_bolt_meets_solid(const Step *step, int bolt, int solid, Vec2 point);

/* As a step ends, moves them on, and removes those that are spent or have left the court. */
void drifters_move(const Step *step);

#endif
