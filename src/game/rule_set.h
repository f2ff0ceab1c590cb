/* A rule set adds rules on top of a mode, through hooks that each step calls. RULE_SETS in tick.c
   lists them. This header has no source, because match.h needs it. */
#ifndef PONG_GAME_RULE_SET_H
#define PONG_GAME_RULE_SET_H

#include "game/court.h"
#include "game/input.h"

/* Recordings store these numbers, so a new rule set goes last. */
typedef enum { RULES_CLASSIC, RULES_SMASH, RULES_COUNT } RuleSetId;

#define SWING_SECONDS 0.13 /* how long a swing in Smash can catch a ball */

/* The stages of a held ball in Smash: caught during a step, aimed from the next step on, and then
   locked until it leaves. */
typedef enum { HOLD_NONE = 0, HOLD_CAUGHT = 1, HOLD_AIMING = 2, HOLD_LOCKED = 3 } HoldStage;

/* Every function is optional. They are called in this order. */
typedef struct {
    bool needs_paddles; /* it cannot be played in a mode whose players jump */
    /* Handles a player's input, and returns the input that the player should move by. */
    Input (*take_input)(const Step *step, int side, Input input);
    /* Called after the mode's own `hit`. */
    void (*hit)(PlayerHit *hit);
    void (*end_step)(const Step *step);
} RuleSet;

#endif
