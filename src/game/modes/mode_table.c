/* Finds a mode by its id. */
#include "game/modes/mode.h"

static const Mode *const MODES[] = {
    [MODE_PONG] = &PONG_MODE,
    [MODE_VOLLEY] = &VOLLEY_MODE,
};
_Static_assert(sizeof MODES / sizeof(const Mode *) == MODE_COUNT, "every mode has a row");

const Mode *mode_at(ModeId id) {
    return MODES[id];
}
