/* A rule set adds to a mode. Each is one file, and one row in table.c. */
#ifndef PONG_GAME_RULE_SET_H
#define PONG_GAME_RULE_SET_H

#include "game/court.h"
#include "game/input.h"

/* The hash covers these numbers, so a new one goes last. */
typedef enum { RULES_CLASSIC, RULES_SMASH, RULES_COUNT } RuleSetId;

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
