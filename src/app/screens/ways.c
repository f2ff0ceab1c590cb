#include "app/screens/ways.h"

const Way WAYS[WAY_COUNT] = {
    {"Classic", "two paddles, one ball", MODE_PONG},
    {"Volley", "run, jump, keep it off your ground", MODE_VOLLEY},
};

int way_of(const Mode *mode) {
    for (int way = 0; way < WAY_COUNT; way++) {
        if (WAYS[way].mode == mode->id)
            return way;
    }
    return 0;
}
