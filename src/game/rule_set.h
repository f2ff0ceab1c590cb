/* A rule set adds to a mode. Each is one file, and one row in table.c. */
#ifndef PONG_GAME_RULE_SET_H
#define PONG_GAME_RULE_SET_H

#include "game/court.h"
#include "game/input.h"

/* The hash covers these numbers, so a new one goes last. */
typedef enum { RULES_CLASSIC, RULES_SMASH, RULES_COUNT } RuleSetId;

#define SWING_SECONDS 0.13 /* for which a swing in Smash can catch a ball */

/* In Smash, a ball is caught within a step, aimed from the next, and locked until it leaves. */
typedef enum { HOLD_NONE = 0, HOLD_CAUGHT = 1, HOLD_AIMING = 2, HOLD_LOCKED = 3 } HoldStage;

/* Every function is optional. They are called in this order. */
typedef struct {
    bool needs_paddles;
    /* Takes what it needs of a player's input, and returns what is left to move it with. */
    Input (*take_input)(const Step *step, int side, Input input);
    /* Follows the mode's own ruling on a hit. */
    void (*hit)(PlayerHit *hit);
    void (*end_step)(const Step *step);
} RuleSet;

#endif
