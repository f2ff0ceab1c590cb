#include "view/court/looks/table.h"

extern const ArenaLook CLASSIC_LOOK, RAMPART_LOOK, SLUICE_LOOK, FURNACE_LOOK, BEACH_LOOK,
    WINDMILL_LOOK, PINBALL_LOOK, PRISM_LOOK, PARTY_LOOK, HILLS_LOOK, ARCADE_LOOK;

static const ArenaLook *const LOOKS[] = {
    [LOOK_CLASSIC] = &CLASSIC_LOOK, [LOOK_RAMPART] = &RAMPART_LOOK,
    [LOOK_SLUICE] = &SLUICE_LOOK,   [LOOK_FURNACE] = &FURNACE_LOOK,
    [LOOK_BEACH] = &BEACH_LOOK,     [LOOK_WINDMILL] = &WINDMILL_LOOK,
    [LOOK_PINBALL] = &PINBALL_LOOK, [LOOK_PRISM] = &PRISM_LOOK,
    [LOOK_PARTY] = &PARTY_LOOK,     [LOOK_HILLS] = &HILLS_LOOK,
};
_Static_assert(sizeof LOOKS / sizeof(const ArenaLook *) == LOOK_COUNT, "every id has a look");

const ArenaLook *look_at(const Theme *theme, LookId id) {
    return theme->arcade ? &ARCADE_LOOK : LOOKS[id];
}
