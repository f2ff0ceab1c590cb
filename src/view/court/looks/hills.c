/* Pines and hills, under a new moon and the northern lights. */
#include "game/random.h"
#include "view/court/looks/landscape.h"
#include "view/court/looks/look.h"

static const Color HILLS_SKY = COLOR(0x070D28);

static void paint_aurora(const PaintTarget *sheet, const ArenaLook *look) {
    for (int x = 120; x <= COURT_WIDTH - 120; x += 22) {
        const double y = 290 + 60 * sin(x / 210.0 + 1) - x * 0.05;
        const double flicker = 0.6 + 0.4 * sin(x * 0.113) * sin(x * 0.031);
        brush_light(sheet, vec2(x, y), vec2(44, 70 + 90 * flicker),
                    color_fade(look->ground, 0.1 * flicker * sqrt(sin(PI * x / COURT_WIDTH))));
    }
}

/* A crescent, as a full moon would pass for the ball. */
static void paint_moon(const PaintTarget *sheet, Vec2 center) {
    enum { STEPS = 60 };
    brush_light(sheet, center, vec2(170, 170), color_fade(color_from_rgb(0x8098C8), 0.16));
    for (int i = 1; i < STEPS; i++) {
        const double girth = 9 * sin(PI * i / STEPS);
        const Vec2 outward = trig_direction(-1 + 3.5 * i / STEPS);
        brush_box(sheet, box_disc(vec2_step(center, outward, 46 - girth), girth),
                  (Paint){.color = color_from_rgb(0x8090B4)});
    }
}

static void paint_pines(const PaintTarget *sheet, const Ridge *ridge) {
    Random random = random_stream(5, 0);
    for (int i = 0; i < 46; i++) {
        const double x = random_between(&random, 0, COURT_WIDTH);
        const double tall = random_between(&random, 36, 74);
        for (int tier = 0; tier < 3; tier++) {
            const double y = landscape_ridge_height(ridge, x) + 6 - tall * 0.26 * tier;
            const double half = tall * (0.28 - 0.06 * tier);
            brush_triangle(sheet, vec2(x - half, y), vec2(x + half, y), vec2(x, y - tall * 0.5),
                           ridge->crest);
        }
    }
}

static void paint_hills(const PaintTarget *sheet, const ArenaLook *look) {
    static const Ridge DISTANT = {560, 75, 150, 0.6, COLOR(0x1A4064), COLOR(0x153454)};
    static const Ridge NEARBY = {680, 42, 190, 3.4, COLOR(0x0E2840), COLOR(0x0A1C30)};
    brush_gradient(sheet, 0, 380, HILLS_SKY, look->floor);
    brush_gradient(sheet, 380, 640, look->floor, color_from_rgb(0x2C6C84));
    landscape_stars(sheet, 420);
    paint_aurora(sheet, look);
    paint_moon(sheet, vec2(1330, 170));
    landscape_ridge(sheet, &DISTANT);
    landscape_dusk(sheet, color_fade(HILLS_SKY, 0.5));
    paint_pines(sheet, &NEARBY);
    landscape_ridge(sheet, &NEARBY);
}

const ArenaLook HILLS_LOOK = {
    .floor = COLOR(0x143A5C),
    .line = COLOR(0x3C6488),
    .wall = COLOR(0x6484CC),
    .obstacle = COLOR(0xA8C8E8),
    .zone = COLOR(0x9CE0FF),
    .ground = COLOR(0x74F5A0),
    .earth = COLOR(0x1F5046),
    .paint = paint_hills,
};
