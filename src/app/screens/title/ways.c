#include "app/screens/title/ways.h"

const GameType GAME_TYPES[GAME_TYPE_COUNT] = {
    {"Classic", "two paddles, one ball", MODE_PONG, RULES_CLASSIC, "classic", true},
    {"Smash", "catch it, aim it, faster every time", MODE_PONG, RULES_SMASH, "furnace", false},
    {"Volley", "run, jump, keep it off your ground", MODE_VOLLEY, RULES_CLASSIC, "beach", true},
};

int game_type_of(const Mode *mode, RuleSetId set) {
    int found = -1;
    for (int game_type = 0; game_type < GAME_TYPE_COUNT; game_type++) {
        if (GAME_TYPES[game_type].mode == mode->id &&
            (found < 0 || GAME_TYPES[game_type].set == set))
            found = game_type;
    }
    return found < 0 ? 0 : found;
}
