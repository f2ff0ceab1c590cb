/* Every rule set. */
#ifndef PONG_GAME_RULES_TABLE_H
#define PONG_GAME_RULES_TABLE_H

#include "game/rule_set.h"

const RuleSet *rule_set_at(RuleSetId id);

#endif
