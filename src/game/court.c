#include "game/court.h"

const char *const LOOK_NAMES[LOOK_COUNT + 1] = {
    [LOOK_CLASSIC] = "classic", [LOOK_RAMPART] = "rampart", [LOOK_SLUICE] = "sluice",
    [LOOK_FURNACE] = "furnace", [LOOK_BEACH] = "beach",     [LOOK_WINDMILL] = "windmill",
    [LOOK_PINBALL] = "pinball", [LOOK_PRISM] = "prism",     [LOOK_PARTY] = "party",
    [LOOK_HILLS] = "hills",
};
