/* When pickups come, and what catching one does. */
#ifndef PONG_GAME_PICKUPS_H
#define PONG_GAME_PICKUPS_H

#include "game/step.h"

/* What flies level across the court: pickups on their way to the players, and bolts. */

#define STUN_SECONDS 0.6

/* The side that fires this one of the match's bolts. */
int pickups_bolt_side(int bolt);

Box pickups_box(const Projectile *pickup);
Box pickups_bolt_box(const Projectile *bolt);

/* Adds those that are on court. */
void pickups_add_bodies(const Match *match, World *world);

/* The rules for a bolt's contacts. */
void pickups_bolt_hits_player(const Step *step, int bolt, int side, Vec2 point);
void pickups_bolt_hits_solid(const Step *step, int bolt, int solid, Vec2 point);

/* As a step ends, moves them on, and removes those that are spent or have left the court. */
void pickups_move(const Step *step);

/* The pickups that a player has in force. */

/* As a step ends, runs their clocks and lets each act. Returns the scale of the player's size. */
double pickups_update_effects(const Step *step, int side);

void pickups_init(Match *match);

/* The rule for a player's contact with the pickup that is meant for the side `owner`. */
void pickups_collect(const Step *step, int side, int owner, Vec2 point);

/* As a step ends, sends out the next pair if it is due. */
void pickups_spawn(const Step *step);

#endif
