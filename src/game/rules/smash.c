#include "game/rules/swing.h"

const RuleSet SMASH_RULES = {
    .needs_paddles = true,
    .take_input = swing_take_input,
    .hit = swing_hit,
    .end_step = swing_end_step,
};
