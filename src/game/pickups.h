/* Pickups, their effects, and the blaster's bolts. */
#ifndef PONG_GAME_PICKUPS_H
#define PONG_GAME_PICKUPS_H

#include "game/step.h"

#define GROW_SECONDS 10.0
#define BLASTER_SECONDS 12.0
#define STUN_SECONDS 0.6

void pickups_init(Match *match);

Box pickups_bolt_box(const Drifter *bolt);

/* Adds the pickups and bolts that are on court. */
void pickups_add_bodies(const Match *match, World *world);

/* Reacts to a contact of a pickup or a bolt. */
void pickups_react(const Step *step, const Contact *contact);

/* Ends the step: moves, removes and launches things, and runs the effects' clocks. */
void pickups_update(Step *step);

#endif
