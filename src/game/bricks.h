/* Bricks: solids that break at the instant of their last hit. They return before the next serve,
   unless the arena keeps its damage. */
#ifndef PONG_GAME_BRICKS_H
#define PONG_GAME_BRICKS_H

#include "game/step.h"

/* The damage done to the bricks by one attempt at a step's flights. The flights may be flown again,
   so the match changes only in bricks_commit. */
typedef struct {
    bool any; /* a brick was hit; until then `damage` is not initialised */
    uint8_t damage[PIECE_LIMIT];
    int count;
    BrickBreak breaks[PIECE_LIMIT];
} BrickDamage;

/* Starts an attempt, and undoes the last attempt's changes to the step's world. */
void bricks_begin(BrickDamage *bricks, Step *step);

/* Counts a hit on a brick, and removes the brick from the step's world if it breaks. */
void bricks_hit(BrickDamage *bricks, Step *step, BrickBreak hit);

/* Copies the final attempt's damage into the match, and emits an event for each break. */
void bricks_commit(const BrickDamage *bricks, const Step *step);

/* Between rallies, restores every brick except those that would appear on top of a player. Does
   nothing in an arena that keeps its damage. */
void bricks_restore(const Step *step);

#endif
