/* Facets of dark glass, each with a little of the spectrum in it. */
#include "game/random.h"
#include "view/court/looks/look.h"

enum { PRISM_COLUMNS = 10, PRISM_ROWS = 6 };

/* A grid, with every point inside it knocked out of line. */
static Vec2 corner_at(int column, int row) {
    Random random = random_stream((uint64_t)column, (uint64_t)row);
    const double across = column % PRISM_COLUMNS ? random_between(&random, -0.32, 0.32) : 0;
    const double down = row % PRISM_ROWS ? random_between(&random, -0.32, 0.32) : 0;
    return vec2((column + across) * COURT_WIDTH / PRISM_COLUMNS,
                (row + down) * COURT_HEIGHT / PRISM_ROWS);
}

/* From violet at 0 to red at 1. */
static Color spectrum(double share) {
    static const Color HUES[] = {COLOR(0x8A4CFF), COLOR(0x3C6CFF), COLOR(0x20C8C8),
                                 COLOR(0x50D060), COLOR(0xF0C040), COLOR(0xFF4C6C)};
    const double place = real_clamp(share, 0, 0.999) * 5;
    return color_mix(HUES[(int)place], HUES[(int)place + 1], place - floor(place));
}

static void paint_facet(const PaintTarget *sheet, Vec2 a, Vec2 b, Vec2 c, double opacity) {
    const Vec2 center = vec2_scale(vec2_add(a, vec2_add(b, c)), 1.0 / 3);
    const Color hue = spectrum((center.x + center.y) / (COURT_WIDTH + COURT_HEIGHT) * 1.3 - 0.15);
    brush_triangle(sheet, a, b, c, color_fade(hue, opacity));
}

static void paint_prism(const PaintTarget *sheet, const ArenaLook *look) {
    Random random = random_stream(3, 0);
    brush_vignette(sheet, look->floor, color_from_rgb(0x090A10));
    for (int row = 0; row < PRISM_ROWS; row++) {
        for (int column = 0; column < PRISM_COLUMNS; column++) {
            const int slant = (row + column) % 2;
            const Vec2 top = corner_at(column + slant, row);
            const Vec2 bottom = corner_at(column + 1 - slant, row + 1);
            paint_facet(sheet, top, bottom, corner_at(column + 1 - slant, row),
                        random_between(&random, 0.02, 0.13));
            paint_facet(sheet, top, bottom, corner_at(column + slant, row + 1),
                        random_between(&random, 0.02, 0.13));
        }
    }
}

const ArenaLook PRISM_LOOK = {
    .floor = COLOR(0x1A1D28),
    .line = COLOR(0x444B64),
    .wall = COLOR(0x9AA6CC),
    .obstacle = COLOR(0xB8C4F0),
    .zone = COLOR(0xB8C4F0),
    .ground = COLOR(0xB8C4F0),
    .earth = COLOR(0x262B3C),
    .paint = paint_prism,
};
