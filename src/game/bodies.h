/* Converts a match into the World that the physics works on. */
#ifndef PONG_GAME_BODIES_H
#define PONG_GAME_BODIES_H

#include "game/match.h"

/* Fills `world` with everything on court but the balls, as a step of `dt` seconds begins. The world
   points to the arena's scenery. `dt` is for the sliders' motion; the players are left still, until
   player_plan_move gives them a velocity. */
void bodies_build_world(const Match *match, const Arena *arena, double dt, World *world);

/* Is a ball at `position` above the ground, and at least `room` clear of all that it could hit? */
bool bodies_ball_fits(const Match *match, const Arena *arena, Vec2 position, double room);

#endif
