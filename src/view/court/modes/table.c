#include "view/court/modes/table.h"

extern const ModeLook PONG_LOOK, VOLLEY_LOOK;

static const ModeLook *const LOOKS[] = {
    [MODE_PONG] = &PONG_LOOK,
    [MODE_VOLLEY] = &VOLLEY_LOOK,
};
_Static_assert(sizeof LOOKS / sizeof(const ModeLook *) == MODE_COUNT, "every mode has a look");

const ModeLook *mode_look(const Mode *mode) {
    return LOOKS[mode->id];
}
