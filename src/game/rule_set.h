/* A rule set adds rules on top of a mode, through hooks that each step calls. RULE_SETS in tick.c
   lists them. This header has no source, because match.h needs it. */
#ifndef PONG_GAME_RULE_SET_H
#define PONG_GAME_RULE_SET_H

#include "game/court.h"
#include "game/input.h"

/* Recordings store these numbers, so a new rule set goes last. */
typedef enum { RULES_CLASSIC, RULES_SMASH, RULES_COUNT } RuleSetId;

#define SWING_SECONDS 0.13 /* how long a swing can catch a ball */
#define SWING_WAIT 0.4     /* seconds before the next swing, after a miss */
#define WIDE_SWING_SECONDS (2 * SWING_SECONDS)

/* How long a player's swing lasts, if those in `wide` have the assist of a wider swing. */
static inline double swing_seconds(PlayerSet wide, int player) {
    return wide & player_bit(player) ? WIDE_SWING_SECONDS : SWING_SECONDS;
}

/* Why a ball is at rest. A swing catches it during a step; it is aimed from the next step on, and
   then locked until it leaves. Any other shot only waits out its warning. Recordings store these
   numbers. */
typedef enum {
    HOLD_NONE = 0,
    HOLD_CAUGHT = 1,
    HOLD_AIMING = 2,
    HOLD_LOCKED = 3,
    HOLD_WAITING = 4
} HoldStage;

/* Is the ball in a player's grip? That player's paddle cannot move. */
static inline bool hold_is_catch(HoldStage stage) {
    return stage != HOLD_NONE && stage != HOLD_WAITING;
}

/* Is the ball's heading final? */
static inline bool hold_is_locked(HoldStage stage) {
    return stage == HOLD_LOCKED || stage == HOLD_WAITING;
}

/* Every function is optional. They are called in this order. */
typedef struct {
    bool needs_paddles; /* it cannot be played in a mode whose players jump */
    /* Handles a player's input, and returns the input that the player should move by. */
    Input (*take_input)(const Step *step, int player, Input input);
    /* Called after the mode's own `hit`. */
    void (*hit)(PlayerHit *hit);
    void (*end_step)(const Step *step);
    /* Called when a stage of a hold that the rule set began has run out. */
    void (*end_stage)(const Step *step, int slot);
} RuleSet;

#endif
