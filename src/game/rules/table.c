#include "game/rules/table.h"

extern const RuleSet SMASH_RULES;

static const RuleSet CLASSIC_RULES = {.needs_paddles = false}; /* the mode alone */

static const RuleSet *const RULE_SETS[] = {
    [RULES_CLASSIC] = &CLASSIC_RULES,
    [RULES_SMASH] = &SMASH_RULES,
};
_Static_assert(sizeof RULE_SETS / sizeof(const RuleSet *) == RULES_COUNT, "every set has a row");

const RuleSet *rule_set_at(RuleSetId id) {
    return RULE_SETS[id];
}
