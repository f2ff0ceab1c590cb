/* Courses of old stone, in teal. */
#include "game/random.h"
#include "view/court/looks/look.h"

static const Vec2 STONE = {160, 75};
static const double MORTAR = 5;

static void paint_stone(const PaintTarget *sheet, Vec2 center, Color color) {
    const double round = 7;
    const Vec2 half = {(STONE.x - MORTAR) / 2 - round, (STONE.y - MORTAR) / 2 - round};
    const Vec2 top = {center.x, center.y - half.y - round + 1};
    brush_box(sheet, box_upright(center, half, round), (Paint){.color = color});
    brush_line(sheet, vec2(top.x - half.x, top.y), vec2(top.x + half.x, top.y), 2, color);
}

static void paint_rampart(const PaintTarget *sheet, const ArenaLook *look) {
    Random random = random_stream(1, 0);
    brush_vignette(sheet, color_from_rgb(0x0A3234), color_from_rgb(0x041315));
    for (int row = 0; row * STONE.y < COURT_HEIGHT; row++) {
        for (int column = 0; column * STONE.x <= COURT_WIDTH; column++) {
            const Vec2 center = {(column + row % 2 * 0.5) * STONE.x, (row + 0.5) * STONE.y};
            paint_stone(sheet, center, color_fade(look->wall, random_between(&random, 0.02, 0.06)));
        }
    }
}

const ArenaLook RAMPART_LOOK = {
    .floor = COLOR(0x0D3A3C),
    .line = COLOR(0x23625F),
    .wall = COLOR(0x2FB5A0),
    .obstacle = COLOR(0xD9BC62),
    .zone = COLOR(0x5FD9C0),
    .ground = COLOR(0x5FD9C0),
    .earth = COLOR(0x123F40),
    .paint = paint_rampart,
};
