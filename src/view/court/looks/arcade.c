/* White on black, as in 1972. */
#include "view/court/looks/look.h"

static void paint_arcade(const PaintTarget *sheet, const ArenaLook *look) {
    brush_gradient(sheet, 0, 2 * COURT_HEIGHT, look->floor, look->floor);
}

const ArenaLook ARCADE_LOOK = {
    .floor = COLOR(0x000000),
    .line = COLOR(0xFFFFFF),
    .wall = COLOR(0xFFFFFF),
    .obstacle = COLOR(0xFFFFFF),
    .zone = COLOR(0xFFFFFF),
    .ground = COLOR(0xFFFFFF),
    .earth = COLOR(0x1C1C1C),
    .paint = paint_arcade,
};
