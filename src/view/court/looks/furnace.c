/* Crimson, with rings of heat that spread from each end. */
#include "view/court/looks/look.h"

static void paint_furnace(const PaintTarget *sheet, const ArenaLook *look) {
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    brush_vignette(sheet, look->floor, color_from_rgb(0x170510));
    for (int edge = 0; edge < 2; edge++)
        brush_light(sheet, vec2(middle.x, edge * COURT_HEIGHT), vec2(820, 190),
                    color_fade(color_from_rgb(0xFF3C3C), 0.16));
    for (int side = 0; side < SIDES; side++) {
        for (int ring = 1; ring <= 9; ring++)
            brush_ring(sheet, vec2(side_x(side, PADDLE_INSET), middle.y), 80.0 * ring, 2.5,
                       color_fade(look->wall, 0.17 - 0.013 * ring));
    }
    brush_ring(sheet, middle, 120, 3, look->line);
}

const ArenaLook FURNACE_LOOK = {
    .floor = COLOR(0x3E0F2E),
    .line = COLOR(0x7A2850),
    .wall = COLOR(0xF0487E),
    .obstacle = COLOR(0xE8B45C),
    .zone = COLOR(0xFF7AA8),
    .ground = COLOR(0xF0487E),
    .earth = COLOR(0x3E1428),
    .paint = paint_furnace,
};
