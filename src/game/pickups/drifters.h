/* What flies level across the court: pickups on their way to the players, and bolts. */
#ifndef PONG_GAME_PICKUPS_DRIFTERS_H
#define PONG_GAME_PICKUPS_DRIFTERS_H

#include "game/step.h"

#define STUN_SECONDS 0.6

/* The side that fires this one of the match's bolts. */
int pickups_bolt_side(int bolt);

Box pickups_box(const Projectile *pickup);
Box pickups_bolt_box(const Projectile *bolt);

/* Adds those that are on court. */
void pickups_add_bodies(const Match *match, World *world);

/* False if all of the side's bolts are still in the air. */
bool fire_bolt(const Step *step, int side);

/* The rules for a bolt's contacts. */
void pickups_bolt_hits_player(const Step *step, int bolt, int side, Vec2 point);
void pickups_bolt_hits_solid(const Step *step, int bolt, int solid, Vec2 point);

/* As a step ends, moves them on, and removes those that are spent or have left the court. */
void pickups_move(const Step *step);

#endif
