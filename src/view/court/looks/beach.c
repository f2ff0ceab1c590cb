/* The sun going down behind the headlands of a bay. */
#include "game/random.h"
#include "view/court/looks/landscape.h"
#include "view/court/looks/look.h"

static const Color BEACH_SKY = COLOR(0x1E1848);
static const double BEACH_HORIZON = 650;

/* It sets behind the left player, whose colour is the less like its own. */
static const Vec2 SUN = {470, 545};

static void paint_sun(const PaintTarget *sheet) {
    const Color gold = color_from_rgb(0xD4703C);
    brush_light(sheet, SUN, vec2(520, 300), color_fade(gold, 0.45));
    brush_box(sheet, box_disc(SUN, 140), (Paint){.color = color_fade(gold, 0.3)});
    brush_box(sheet, box_disc(SUN, 98), (Paint){.color = gold});
}

static void paint_clouds(const PaintTarget *sheet) {
    static const Vec2 CLOUDS[] = {{230, 330}, {640, 420}, {1090, 300}, {1380, 400}};
    const Color pink = color_fade(color_from_rgb(0xD0608C), 0.36);
    for (size_t i = 0; i < sizeof CLOUDS / sizeof *CLOUDS; i++) {
        brush_light(sheet, CLOUDS[i], vec2(230, 20), pink);
        brush_light(sheet, vec2_add(CLOUDS[i], vec2(80, 22)), vec2(170, 14), pink);
    }
}

static void paint_sea(const PaintTarget *sheet) {
    Random random = random_stream(6, 0);
    brush_gradient(sheet, BEACH_HORIZON, COURT_HEIGHT + 100, color_from_rgb(0x3C2868),
                   color_from_rgb(0x140F34));
    for (int i = 0; i < 64; i++) {
        const bool sunlit = i % 2;
        const double y = BEACH_HORIZON + 5 + 2.6 * i;
        const double x = sunlit ? SUN.x + random_between(&random, -50 - i, 50 + i)
                                : random_between(&random, 0, COURT_WIDTH);
        const double half = random_between(&random, 16, 60);
        brush_line(sheet, vec2(x - half, y), vec2(x + half, y), 2.6,
                   color_fade(color_from_rgb(0xF08868), sunlit ? 0.36 : 0.1));
    }
}

/* A curve that sets off along `step` and droops, and that thins as it goes. Returns its end. */
static Vec2 paint_bough(const PaintTarget *sheet, Vec2 at, Vec2 step, Vec2 droop, Vec2 widths) {
    enum { STEPS = 12 };
    for (int i = 0; i < STEPS; i++) {
        brush_line(sheet, at, vec2_add(at, step), widths.x + (widths.y - widths.x) * i / STEPS,
                   color_from_rgb(0x160E2E));
        at = vec2_add(at, step);
        step = vec2_add(step, droop);
    }
    return at;
}

static void paint_palm(const PaintTarget *sheet, int side, double inset, double tall) {
    const Vec2 crown =
        paint_bough(sheet, vec2(side_x(side, inset), COURT_HEIGHT + 10), vec2(0, -tall / 12),
                    vec2(side_facing(side) * 1.2, 0), vec2(22, 10));
    for (int i = 0; i < 8; i++)
        paint_bough(sheet, crown, vec2_scale(trig_direction(0.2 - i * (PI + 0.4) / 7), tall / 46),
                    vec2(0, 1.05), vec2(14, 1));
}

static void paint_beach(const PaintTarget *sheet, const ArenaLook *look) {
    static const Ridge DISTANT = {585, 55, 170, 4.9, COLOR(0x70386F), COLOR(0x4C2A64)};
    static const Ridge NEARBY = {630, 30, 120, 1.2, COLOR(0x48285E), COLOR(0x301E50)};
    brush_gradient(sheet, 0, 300, BEACH_SKY, look->floor);
    brush_gradient(sheet, 300, BEACH_HORIZON, look->floor, color_from_rgb(0xAC4474));
    landscape_stars(sheet, 280);
    paint_sun(sheet);
    paint_clouds(sheet);
    if (brush_rows_visible(sheet, 0, BEACH_HORIZON)) {
        landscape_ridge(sheet, &DISTANT);
        landscape_ridge(sheet, &NEARBY);
    }
    paint_sea(sheet);
    landscape_dusk(sheet, color_fade(BEACH_SKY, 0.76));
    paint_palm(sheet, 0, 30, 520);
    paint_palm(sheet, 1, 20, 560);
    paint_palm(sheet, 1, 110, 420);
}

const ArenaLook BEACH_LOOK = {
    .floor = COLOR(0x5A2C74),
    .line = COLOR(0x8A5A9C),
    .wall = COLOR(0x8A5AB4),
    .obstacle = COLOR(0xF0DCE8),
    .zone = COLOR(0xFFC8E0),
    .ground = COLOR(0xFFD08A),
    .earth = COLOR(0x6A4560),
    .paint = paint_beach,
};
