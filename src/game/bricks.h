/* Bricks: solids that break at the instant of their last hit, and return before the next serve. */
#ifndef PONG_GAME_BRICKS_H
#define PONG_GAME_BRICKS_H

#include "game/step.h"

/* What one try at a step's flights does to the bricks. The match takes it over if it counts. */
typedef struct {
    bool any; /* has been hit; until then `damage` means nothing */
    uint8_t damage[PIECE_LIMIT];
    int count;
    BrickBreak breaks[PIECE_LIMIT];
} BrickDamage;

/* Starts a try, with the step's world as the match has it. */
void bricks_begin(BrickDamage *bricks, Step *step);

/* Counts a hit on a brick. Its last takes it out of the step's world. */
void bricks_hit(BrickDamage *bricks, Step *step, BrickBreak hit);

void bricks_commit(const BrickDamage *bricks, const Step *step);

/* Between rallies: mends every brick, but for one that would return on top of a player. */
void bricks_restore(const Step *step);

#endif
