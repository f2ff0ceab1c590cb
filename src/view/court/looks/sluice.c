/* Deep water, in rows of waves. */
#include "view/court/looks/look.h"

enum { WAVES = 9 };
static const double WAVE_HEIGHT = 16;

static double wave_height(const void *shape, double x) {
    const double level = *(const double *)shape;
    return level + WAVE_HEIGHT * (0.7 * sin(x / 64 + level * 0.71) + 0.3 * sin(x / 151 + level));
}

static void paint_sluice(const PaintTarget *sheet, const ArenaLook *look) {
    const double spacing = COURT_HEIGHT / WAVES;
    const Color abyss = color_from_rgb(0x04122A);
    for (int i = 0; i <= WAVES; i++) {
        const double level = (i - 0.4) * spacing;
        const Color trough = color_mix(look->floor, abyss, 0.25 + 0.75 * i / WAVES);
        if (brush_rows_visible(sheet, level - WAVE_HEIGHT, level + spacing + WAVE_HEIGHT))
            brush_terrain(sheet,
                          &(Terrain){wave_height, &level, level - WAVE_HEIGHT,
                                     color_mix(trough, look->wall, 0.1), trough, spacing * 0.7});
    }
    brush_light(sheet, vec2(COURT_WIDTH / 2, 0), vec2(800, 700), color_fade(look->wall, 0.14));
}

const ArenaLook SLUICE_LOOK = {
    .floor = COLOR(0x0B2F58),
    .line = COLOR(0x24578C),
    .wall = COLOR(0x3C8CE0),
    .obstacle = COLOR(0x8FE0B8),
    .zone = COLOR(0x6FB8FF),
    .ground = COLOR(0x8FE0B8),
    .earth = COLOR(0x12385E),
    .paint = paint_sluice,
};
