/* A violet playfield: a sunburst, and a ring of lamps. */
#include "view/court/looks/look.h"

enum { RAYS = 20, LAMPS = 40 };

static void paint_pinball(const PaintTarget *sheet, const ArenaLook *look) {
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    brush_vignette(sheet, look->floor, color_from_rgb(0x0F0620));
    for (int i = 0; i < RAYS; i++) {
        const Vec2 from = trig_direction((i - 0.25) * 2 * PI / RAYS);
        const Vec2 to = trig_direction((i + 0.25) * 2 * PI / RAYS);
        brush_triangle(sheet, middle, vec2_step(middle, from, COURT_WIDTH),
                       vec2_step(middle, to, COURT_WIDTH), color_fade(look->wall, 0.055));
    }
    brush_box(sheet, box_disc(middle, 96), (Paint){.color = look->floor});
    brush_ring(sheet, middle, 96, 3, look->line);
    brush_ring(sheet, middle, 330, 2, color_fade(look->line, 0.6));
    brush_ring(sheet, middle, 380, 2, color_fade(look->line, 0.6));
    for (int i = 0; i < LAMPS; i++)
        brush_light(sheet, vec2_step(middle, trig_direction(i * 2 * PI / LAMPS), 355), vec2(20, 20),
                    color_fade(i % 2 ? look->obstacle : look->wall, 0.24));
}

const ArenaLook PINBALL_LOOK = {
    .floor = COLOR(0x2C1252),
    .line = COLOR(0x5A3490),
    .wall = COLOR(0xB455F0),
    .obstacle = COLOR(0xF06CC8),
    .zone = COLOR(0xC88CFF),
    .ground = COLOR(0xF06CC8),
    .earth = COLOR(0x301858),
    .paint = paint_pinball,
};
