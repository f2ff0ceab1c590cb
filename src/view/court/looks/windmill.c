/* A green field at night, with the wind combing through it. */
#include "game/random.h"
#include "view/court/looks/look.h"

enum { GUSTS = 150, GUST_STEPS = 14 };
static const double GUST_STEP = 16;

/* The way that the grass lies. */
static Vec2 breeze_at(Vec2 at) {
    return vec2_unit(vec2(1, 0.55 * cos(at.x / 190 + at.y / 420)));
}

/* A streak that swells towards its head. */
static void paint_gust(const PaintTarget *sheet, Vec2 at, Color color) {
    const double reach = GUST_STEPS * GUST_STEP / 2;
    if (!brush_rows_visible(sheet, at.y - reach, at.y + reach))
        return;
    for (int i = 1; i <= GUST_STEPS; i++) {
        const Vec2 next = vec2_step(at, breeze_at(at), GUST_STEP);
        brush_line(sheet, at, vec2_step(next, vec2_sub(at, next), 0.1), 2.2,
                   color_fade(color, sin(PI * i / (GUST_STEPS + 1))));
        at = next;
    }
}

static void paint_windmill(const PaintTarget *sheet, const ArenaLook *look) {
    Random random = random_stream(2, 0);
    brush_vignette(sheet, look->floor, color_from_rgb(0x08130C));
    for (int i = 0; i < GUSTS; i++) {
        const double x = random_between(&random, -200, COURT_WIDTH);
        const double opacity = random_between(&random, 0.06, 0.17);
        paint_gust(sheet, vec2(x, COURT_HEIGHT * i / GUSTS), color_fade(look->wall, opacity));
    }
}

const ArenaLook WINDMILL_LOOK = {
    .floor = COLOR(0x17301A),
    .line = COLOR(0x3A5A30),
    .wall = COLOR(0x7FB040),
    .obstacle = COLOR(0xB4DC6A),
    .zone = COLOR(0xA8E08A),
    .ground = COLOR(0xB4DC6A),
    .earth = COLOR(0x203A1C),
    .paint = paint_windmill,
};
