/* A dance floor, under spotlights and bunting. */
#include "game/random.h"
#include "view/court/looks/look.h"

enum { PARTY_HUE_COUNT = 4, SWAGS = 4, FLAGS = 7 };
static const Color PARTY_HUES[PARTY_HUE_COUNT] = {COLOR(0xFF40B0), COLOR(0x4080FF), COLOR(0xFFC840),
                                                  COLOR(0x9050FF)};
static const double TILE = 100;

static void paint_tiles(const PaintTarget *sheet) {
    Random random = random_stream(4, 0);
    for (int row = 0; row * TILE < COURT_HEIGHT; row++) {
        for (int column = 0; column * TILE < COURT_WIDTH; column++) {
            const Color hue = PARTY_HUES[random_below(&random, PARTY_HUE_COUNT)];
            const Vec2 center = {(column + 0.5) * TILE, (row + 0.5) * TILE};
            brush_box(sheet, box_upright(center, vec2(36, 36), 10),
                      (Paint){.color = color_fade(hue, (row + column) % 2 ? 0.02 : 0.065)});
        }
    }
}

/* Where the string is, so many flags along it. */
static Vec2 string_at(double flags) {
    return vec2(flags * COURT_WIDTH / (SWAGS * FLAGS), 8 + 44 * fabs(sin(flags * PI / FLAGS)));
}

static void paint_bunting(const PaintTarget *sheet, Color string) {
    for (int i = 0; i < SWAGS * FLAGS; i++) {
        const Vec2 from = string_at(i + 0.14);
        const Vec2 to = string_at(i + 0.86);
        const Vec2 tip = vec2_step(string_at(i + 0.5), vec2_perp(vec2_sub(to, from)), 1);
        brush_line(sheet, string_at(i), string_at(i + 1), 2, string);
        brush_triangle(sheet, from, to, tip, color_fade(PARTY_HUES[i % PARTY_HUE_COUNT], 0.17));
    }
}

static void paint_party(const PaintTarget *sheet, const ArenaLook *look) {
    brush_vignette(sheet, look->floor, color_from_rgb(0x0D0812));
    paint_tiles(sheet);
    for (int i = 0; i < PARTY_HUE_COUNT; i++)
        brush_light(sheet, vec2(380 + 280.0 * i, i % 2 ? 300 : 640), vec2(340, 340),
                    color_fade(PARTY_HUES[i], 0.13));
    paint_bunting(sheet, color_fade(look->line, 0.7));
}

const ArenaLook PARTY_LOOK = {
    .floor = COLOR(0x211428),
    .line = COLOR(0x54385E),
    .wall = COLOR(0xE0B040),
    .obstacle = COLOR(0xD890F0),
    .zone = COLOR(0xF0A0D8),
    .ground = COLOR(0xE0B040),
    .earth = COLOR(0x33203A),
    .paint = paint_party,
};
