#include "app/screens/title/ways.h"

const Way WAYS[WAY_COUNT] = {
    {"Classic", "two paddles, one ball", MODE_PONG, RULES_CLASSIC, "classic", true},
    {"Smash", "catch it, aim it, faster every time", MODE_PONG, RULES_SMASH, "furnace", false},
    {"Volley", "run, jump, keep it off your ground", MODE_VOLLEY, RULES_CLASSIC, "beach", true},
};

int way_of(const Mode *mode, RuleSetId set) {
    int found = -1;
    for (int way = 0; way < WAY_COUNT; way++) {
        if (WAYS[way].mode == mode->id && (found < 0 || WAYS[way].set == set))
            found = way;
    }
    return found < 0 ? 0 : found;
}
