/* A navy room, with a circle to serve from. */
#include "view/court/looks/look.h"

static void paint_classic(const PaintTarget *sheet, const ArenaLook *look) {
    brush_vignette(sheet, look->floor, color_from_rgb(0x0B0F1E));
    brush_ring(sheet, vec2(COURT_WIDTH / 2, COURT_HEIGHT / 2), 120, 3, color_fade(look->line, 0.8));
}

const ArenaLook CLASSIC_LOOK = {
    .floor = COLOR(0x181F44),
    .line = COLOR(0x303C68),
    .wall = COLOR(0x5865C8),
    .obstacle = COLOR(0x9D8CFF),
    .zone = COLOR(0x8F7DFF),
    .ground = COLOR(0x74F5A0),
    .earth = COLOR(0x232E56),
    .paint = paint_classic,
};
