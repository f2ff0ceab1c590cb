/* Pickups and the blaster's bolts: when they appear, how they fly, and what they do to a player.
   tick.c calls these functions in each step. pickup_kind.h describes the kinds. */
#ifndef PONG_GAME_PICKUPS_H
#define PONG_GAME_PICKUPS_H

#include "game/step.h"

#define STUN_SECONDS 0.6

/* The side that owns the slot `bolt` in the match's bolts. */
int pickups_bolt_side(int bolt);

Box pickups_box(const Projectile *pickup);
Box pickups_bolt_box(const Projectile *bolt);

/* Adds a body for each pickup and bolt that is on the court. */
void pickups_add_bodies(const Match *match, World *world);

/* Called when a bolt first touches a player or a solid. */
void pickups_bolt_hits_player(const Step *step, int bolt, int player, Vec2 point);
void pickups_bolt_hits_solid(const Step *step, int bolt, int solid, Vec2 point);

/* At the end of a step, moves the pickups and bolts, and removes those that are spent or have left
   the court. */
void pickups_move(const Step *step);

/* At the end of a step, counts down a player's effects and calls each one's `act`. Returns the
   factor by which they scale the player's size. */
double pickups_update_effects(const Step *step, int player);

void pickups_init(Match *match);

/* Called when a player first touches the pickup that is meant for the side `owner`. */
void pickups_collect(const Step *step, int player, int owner, Vec2 point);

/* At the end of a step, spawns the next pair of pickups if it is due. */
void pickups_spawn(const Step *step);

#endif
