#include "view/court/looks.h"

#include "game/random.h"

/* Arcade: white on black, as in 1972. */

static void paint_arcade(const PaintTarget *target, const ArenaLook *look) {
    brush_gradient(target, 0, 2 * COURT_HEIGHT, look->floor, look->floor);
}

static const ArenaLook ARCADE_LOOK = {
    .floor = COLOR(0x000000),
    .line = COLOR(0xFFFFFF),
    .wall = COLOR(0xFFFFFF),
    .obstacle = COLOR(0xFFFFFF),
    .zone = COLOR(0xFFFFFF),
    .ground = COLOR(0xFFFFFF),
    .earth = COLOR(0x1C1C1C),
    .paint = paint_arcade,
};

/* High contrast: black, with solids in a colour that neither the ball nor a player has. */

static const ArenaLook CONTRAST_LOOK = {
    .floor = COLOR(0x000000),
    .line = COLOR(0x9C9C9C),
    .wall = COLOR(0xC4C4D8),
    .obstacle = COLOR(0xC4C4D8),
    .zone = COLOR(0x70B088),
    .ground = COLOR(0x74F5A0),
    .earth = COLOR(0x0C2014),
    .paint = paint_arcade,
};

/* Classic: a navy room, with a circle to serve from. */

static void paint_classic(const PaintTarget *target, const ArenaLook *look) {
    brush_vignette(target, look->floor, color_from_rgb(0x0B0F1E));
    brush_ring(target, vec2(COURT_WIDTH / 2, COURT_HEIGHT / 2), 120, 3,
               color_fade(look->line, 0.8));
}

static const ArenaLook CLASSIC_LOOK = {
    .floor = COLOR(0x181F44),
    .line = COLOR(0x303C68),
    .wall = COLOR(0x5865C8),
    .obstacle = COLOR(0x9D8CFF),
    .zone = COLOR(0x8F7DFF),
    .ground = COLOR(0x74F5A0),
    .earth = COLOR(0x232E56),
    .paint = paint_classic,
};

/* Rampart: a teal stone wall. */

static const Vec2 STONE = {160, 75};
static const double MORTAR = 5;

static void paint_stone(const PaintTarget *target, Vec2 center, Color color) {
    const double round = 7;
    const Vec2 half = {(STONE.x - MORTAR) / 2 - round, (STONE.y - MORTAR) / 2 - round};
    const Vec2 top = {center.x, center.y - half.y - round + 1};
    brush_box(target, box_upright(center, half, round), (Paint){.color = color});
    brush_line(target, vec2(top.x - half.x, top.y), vec2(top.x + half.x, top.y), 2, color);
}

static void paint_rampart(const PaintTarget *target, const ArenaLook *look) {
    Random random = random_stream(1, 0);
    brush_vignette(target, color_from_rgb(0x0A3234), color_from_rgb(0x041315));
    for (int row = 0; row * STONE.y < COURT_HEIGHT; row++) {
        for (int column = 0; column * STONE.x <= COURT_WIDTH; column++) {
            const Vec2 center = {(column + row % 2 * 0.5) * STONE.x, (row + 0.5) * STONE.y};
            paint_stone(target, center,
                        color_fade(look->wall, random_between(&random, 0.02, 0.06)));
        }
    }
}

static const ArenaLook RAMPART_LOOK = {
    .floor = COLOR(0x0D3A3C),
    .line = COLOR(0x23625F),
    .wall = COLOR(0x2FB5A0),
    .obstacle = COLOR(0xD9BC62),
    .zone = COLOR(0x5FD9C0),
    .ground = COLOR(0x5FD9C0),
    .earth = COLOR(0x123F40),
    .paint = paint_rampart,
};

/* Sluice: deep water, in rows of waves. */

enum { WAVES = 9 };
static const double WAVE_HEIGHT = 16;

static double wave_height(const void *shape, double x) {
    const double level = *(const double *)shape;
    return level + WAVE_HEIGHT * (0.7 * sin(x / 64 + level * 0.71) + 0.3 * sin(x / 151 + level));
}

static void paint_sluice(const PaintTarget *target, const ArenaLook *look) {
    const double spacing = COURT_HEIGHT / WAVES;
    const Color abyss = color_from_rgb(0x04122A);
    for (int i = 0; i <= WAVES; i++) {
        const double level = (i - 0.4) * spacing;
        const Color trough = color_mix(look->floor, abyss, 0.25 + 0.75 * i / WAVES);
        if (brush_rows_visible(target, level - WAVE_HEIGHT, level + spacing + WAVE_HEIGHT))
            brush_terrain(target,
                          &(Terrain){wave_height, &level, level - WAVE_HEIGHT,
                                     color_mix(trough, look->wall, 0.1), trough, spacing * 0.7});
    }
    brush_light(target, vec2(COURT_WIDTH / 2, 0), vec2(800, 700), color_fade(look->wall, 0.14));
}

static const ArenaLook SLUICE_LOOK = {
    .floor = COLOR(0x0B2F58),
    .line = COLOR(0x24578C),
    .wall = COLOR(0x3C8CE0),
    .obstacle = COLOR(0x8FE0B8),
    .zone = COLOR(0x6FB8FF),
    .ground = COLOR(0x8FE0B8),
    .earth = COLOR(0x12385E),
    .paint = paint_sluice,
};

/* Furnace: crimson, with rings of heat that spread from each end. */

static void paint_furnace(const PaintTarget *target, const ArenaLook *look) {
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    brush_vignette(target, look->floor, color_from_rgb(0x170510));
    for (int edge = 0; edge < 2; edge++)
        brush_light(target, vec2(middle.x, edge * COURT_HEIGHT), vec2(820, 190),
                    color_fade(color_from_rgb(0xFF3C3C), 0.16));
    for (int side = 0; side < SIDES; side++) {
        for (int ring = 1; ring <= 9; ring++)
            brush_ring(target, vec2(side_x(side, PADDLE_INSET), middle.y), 80.0 * ring, 2.5,
                       color_fade(look->wall, 0.17 - 0.013 * ring));
    }
    brush_ring(target, middle, 120, 3, look->line);
}

static const ArenaLook FURNACE_LOOK = {
    .floor = COLOR(0x3E0F2E),
    .line = COLOR(0x7A2850),
    .wall = COLOR(0xF0487E),
    .obstacle = COLOR(0xE8B45C),
    .zone = COLOR(0xFF7AA8),
    .ground = COLOR(0xF0487E),
    .earth = COLOR(0x3E1428),
    .paint = paint_furnace,
};

/* Windmill: a green field at night, streaked by the wind. */

enum { GUSTS = 150, GUST_STEPS = 14 };
static const double GUST_STEP = 16;

/* The direction of the wind at a point. */
static Vec2 breeze_at(Vec2 at) {
    return vec2_unit(vec2(1, 0.55 * cos(at.x / 190 + at.y / 420)));
}

/* A streak that follows the wind, and fades at both ends. */
static void paint_gust(const PaintTarget *target, Vec2 at, Color color) {
    const double reach = GUST_STEPS * GUST_STEP / 2;
    if (!brush_rows_visible(target, at.y - reach, at.y + reach))
        return;
    for (int i = 1; i <= GUST_STEPS; i++) {
        const Vec2 next = vec2_step(at, breeze_at(at), GUST_STEP);
        brush_line(target, at, vec2_step(next, vec2_sub(at, next), 0.1), 2.2,
                   color_fade(color, sin(PI * i / (GUST_STEPS + 1))));
        at = next;
    }
}

static void paint_windmill(const PaintTarget *target, const ArenaLook *look) {
    Random random = random_stream(2, 0);
    brush_vignette(target, look->floor, color_from_rgb(0x08130C));
    for (int i = 0; i < GUSTS; i++) {
        const double x = random_between(&random, -200, COURT_WIDTH);
        const double opacity = random_between(&random, 0.06, 0.17);
        paint_gust(target, vec2(x, COURT_HEIGHT * i / GUSTS), color_fade(look->wall, opacity));
    }
}

static const ArenaLook WINDMILL_LOOK = {
    .floor = COLOR(0x17301A),
    .line = COLOR(0x3A5A30),
    .wall = COLOR(0x7FB040),
    .obstacle = COLOR(0xB4DC6A),
    .zone = COLOR(0xA8E08A),
    .ground = COLOR(0xB4DC6A),
    .earth = COLOR(0x203A1C),
    .paint = paint_windmill,
};

/* Pinball: a violet playfield, with a sunburst and a ring of lamps. */

enum { RAYS = 20, LAMPS = 40 };

static void paint_pinball(const PaintTarget *target, const ArenaLook *look) {
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    brush_vignette(target, look->floor, color_from_rgb(0x0F0620));
    for (int i = 0; i < RAYS; i++) {
        const Vec2 from = trig_direction((i - 0.25) * 2 * PI / RAYS);
        const Vec2 to = trig_direction((i + 0.25) * 2 * PI / RAYS);
        brush_triangle(target, middle, vec2_step(middle, from, COURT_WIDTH),
                       vec2_step(middle, to, COURT_WIDTH), color_fade(look->wall, 0.055));
    }
    brush_box(target, box_disc(middle, 96), (Paint){.color = look->floor});
    brush_ring(target, middle, 96, 3, look->line);
    brush_ring(target, middle, 330, 2, color_fade(look->line, 0.6));
    brush_ring(target, middle, 380, 2, color_fade(look->line, 0.6));
    for (int i = 0; i < LAMPS; i++)
        brush_light(target, vec2_step(middle, trig_direction(i * 2 * PI / LAMPS), 355),
                    vec2(20, 20), color_fade(i % 2 ? look->obstacle : look->wall, 0.24));
}

static const ArenaLook PINBALL_LOOK = {
    .floor = COLOR(0x2C1252),
    .line = COLOR(0x5A3490),
    .wall = COLOR(0xB455F0),
    .obstacle = COLOR(0xF06CC8),
    .zone = COLOR(0xC88CFF),
    .ground = COLOR(0xF06CC8),
    .earth = COLOR(0x301858),
    .paint = paint_pinball,
};

/* Prism: facets of dark glass, tinted with the spectrum. */

enum { PRISM_COLUMNS = 10, PRISM_ROWS = 6 };

/* A point of the grid of facets. Those that are not on the border are moved at random. */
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

static void paint_facet(const PaintTarget *target, Vec2 a, Vec2 b, Vec2 c, double opacity) {
    const Vec2 center = vec2_scale(vec2_add(a, vec2_add(b, c)), 1.0 / 3);
    const Color hue = spectrum((center.x + center.y) / (COURT_WIDTH + COURT_HEIGHT) * 1.3 - 0.15);
    brush_triangle(target, a, b, c, color_fade(hue, opacity));
}

static void paint_prism(const PaintTarget *target, const ArenaLook *look) {
    Random random = random_stream(3, 0);
    brush_vignette(target, look->floor, color_from_rgb(0x090A10));
    for (int row = 0; row < PRISM_ROWS; row++) {
        for (int column = 0; column < PRISM_COLUMNS; column++) {
            const int slant = (row + column) % 2;
            const Vec2 top = corner_at(column + slant, row);
            const Vec2 bottom = corner_at(column + 1 - slant, row + 1);
            paint_facet(target, top, bottom, corner_at(column + 1 - slant, row),
                        random_between(&random, 0.02, 0.13));
            paint_facet(target, top, bottom, corner_at(column + slant, row + 1),
                        random_between(&random, 0.02, 0.13));
        }
    }
}

static const ArenaLook PRISM_LOOK = {
    .floor = COLOR(0x1A1D28),
    .line = COLOR(0x444B64),
    .wall = COLOR(0x9AA6CC),
    .obstacle = COLOR(0xB8C4F0),
    .zone = COLOR(0xB8C4F0),
    .ground = COLOR(0xB8C4F0),
    .earth = COLOR(0x262B3C),
    .paint = paint_prism,
};

/* Party: a dance floor, under spotlights and bunting. */

enum { PARTY_HUE_COUNT = 4, SWAGS = 4, FLAGS = 7 };
static const Color PARTY_HUES[PARTY_HUE_COUNT] = {COLOR(0xFF40B0), COLOR(0x4080FF), COLOR(0xFFC840),
                                                  COLOR(0x9050FF)};
static const double TILE = 100;

static void paint_tiles(const PaintTarget *target) {
    Random random = random_stream(4, 0);
    for (int row = 0; row * TILE < COURT_HEIGHT; row++) {
        for (int column = 0; column * TILE < COURT_WIDTH; column++) {
            const Color hue = PARTY_HUES[random_below(&random, PARTY_HUE_COUNT)];
            const Vec2 center = {(column + 0.5) * TILE, (row + 0.5) * TILE};
            brush_box(target, box_upright(center, vec2(36, 36), 10),
                      (Paint){.color = color_fade(hue, (row + column) % 2 ? 0.02 : 0.065)});
        }
    }
}

/* The point on the bunting's string that is `flags` flags from its left end. */
static Vec2 string_at(double flags) {
    return vec2(flags * COURT_WIDTH / (SWAGS * FLAGS), 8 + 44 * fabs(sin(flags * PI / FLAGS)));
}

static void paint_bunting(const PaintTarget *target, Color string) {
    for (int i = 0; i < SWAGS * FLAGS; i++) {
        const Vec2 from = string_at(i + 0.14);
        const Vec2 to = string_at(i + 0.86);
        const Vec2 tip = vec2_step(string_at(i + 0.5), vec2_perp(vec2_sub(to, from)), 1);
        brush_line(target, string_at(i), string_at(i + 1), 2, string);
        brush_triangle(target, from, to, tip, color_fade(PARTY_HUES[i % PARTY_HUE_COUNT], 0.17));
    }
}

static void paint_party(const PaintTarget *target, const ArenaLook *look) {
    brush_vignette(target, look->floor, color_from_rgb(0x0D0812));
    paint_tiles(target);
    for (int i = 0; i < PARTY_HUE_COUNT; i++)
        brush_light(target, vec2(380 + 280.0 * i, i % 2 ? 300 : 640), vec2(340, 340),
                    color_fade(PARTY_HUES[i], 0.13));
    paint_bunting(target, color_fade(look->line, 0.7));
}

static const ArenaLook PARTY_LOOK = {
    .floor = COLOR(0x211428),
    .line = COLOR(0x54385E),
    .wall = COLOR(0xE0B040),
    .obstacle = COLOR(0xD890F0),
    .zone = COLOR(0xF0A0D8),
    .ground = COLOR(0xE0B040),
    .earth = COLOR(0x33203A),
    .paint = paint_party,
};

/* Stars, hills and dusk, for the two outdoor looks. */

/* A range of hills. */
typedef struct {
    double level, rise; /* its mean y, and how far it goes above and below that */
    double breadth;     /* about a sixth of the distance from one top to the next */
    double phase;
    Color crest, foot;
} Ridge;

enum { STARS = 110 };
static const double STAR_INSET = 90; /* clear of the paddles */
static const double FOOT_DEPTH = 130;

static double ridge_height(const Ridge *ridge, double x) {
    const double turn = x / ridge->breadth + ridge->phase;
    return ridge->level + ridge->rise * (0.7 * sin(turn) + 0.3 * sin(2.3 * turn + 1));
}

static double terrain_height(const void *ridge, double x) {
    return ridge_height(ridge, x);
}

static void paint_ridge(const PaintTarget *target, const Ridge *ridge) {
    brush_terrain(target, &(Terrain){terrain_height, ridge, ridge->level - ridge->rise,
                                     ridge->crest, ridge->foot, FOOT_DEPTH});
}

/* Darkens both ends of the horizon, so that the players stand out. */
static void paint_dusk(const PaintTarget *target, Color color) {
    for (int side = 0; side < SIDES; side++)
        brush_light(target, vec2(side_x(side, 0), 570), vec2(400, 640), color);
}

/* The stars fade out towards `bottom`. */
static void paint_stars(const PaintTarget *target, double bottom) {
    Random random = random_stream(0, 0);
    for (int i = 0; i < STARS; i++) {
        const Vec2 at = {random_between(&random, STAR_INSET, COURT_WIDTH - STAR_INSET),
                         bottom * i / STARS};
        const double size = random_between(&random, 1.4, 3.2);
        brush_line(target, at, vec2(at.x + 0.1, at.y), size,
                   color_fade(color_from_rgb(0xD8DCFF), 0.55 * (1 - at.y / bottom)));
    }
}

/* Beach: the sun going down behind the headlands of a bay. */

static const Color BEACH_SKY = COLOR(0x1E1848);
static const double BEACH_HORIZON = 650;

/* The sun is behind the left player, whose colour contrasts better with it. */
static const Vec2 SUN = {470, 545};

static void paint_sun(const PaintTarget *target) {
    const Color gold = color_from_rgb(0xD4703C);
    brush_light(target, SUN, vec2(520, 300), color_fade(gold, 0.45));
    brush_box(target, box_disc(SUN, 140), (Paint){.color = color_fade(gold, 0.3)});
    brush_box(target, box_disc(SUN, 98), (Paint){.color = gold});
}

static void paint_clouds(const PaintTarget *target) {
    static const Vec2 CLOUDS[] = {{230, 330}, {640, 420}, {1090, 300}, {1380, 400}};
    const Color pink = color_fade(color_from_rgb(0xD0608C), 0.36);
    for (size_t i = 0; i < sizeof CLOUDS / sizeof *CLOUDS; i++) {
        brush_light(target, CLOUDS[i], vec2(230, 20), pink);
        brush_light(target, vec2_add(CLOUDS[i], vec2(80, 22)), vec2(170, 14), pink);
    }
}

static void paint_sea(const PaintTarget *target) {
    Random random = random_stream(6, 0);
    brush_gradient(target, BEACH_HORIZON, COURT_HEIGHT + 100, color_from_rgb(0x3C2868),
                   color_from_rgb(0x140F34));
    for (int i = 0; i < 64; i++) {
        const bool sunlit = i % 2;
        const double y = BEACH_HORIZON + 5 + 2.6 * i;
        const double x = sunlit ? SUN.x + random_between(&random, -50 - i, 50 + i)
                                : random_between(&random, 0, COURT_WIDTH);
        const double half = random_between(&random, 16, 60);
        brush_line(target, vec2(x - half, y), vec2(x + half, y), 2.6,
                   color_fade(color_from_rgb(0xF08868), sunlit ? 0.36 : 0.1));
    }
}

/* Paints a curve that starts along `step` and bends by `droop`. Its width goes from `widths.x` to
   `widths.y`. Returns its end. */
static Vec2 paint_bough(const PaintTarget *target, Vec2 at, Vec2 step, Vec2 droop, Vec2 widths) {
    enum { STEPS = 12 };
    for (int i = 0; i < STEPS; i++) {
        brush_line(target, at, vec2_add(at, step), widths.x + (widths.y - widths.x) * i / STEPS,
                   color_from_rgb(0x160E2E));
        at = vec2_add(at, step);
        step = vec2_add(step, droop);
    }
    return at;
}

static void paint_palm(const PaintTarget *target, int side, double inset, double tall) {
    const Vec2 crown =
        paint_bough(target, vec2(side_x(side, inset), COURT_HEIGHT + 10), vec2(0, -tall / 12),
                    vec2(side_facing(side) * 1.2, 0), vec2(22, 10));
    for (int i = 0; i < 8; i++)
        paint_bough(target, crown, vec2_scale(trig_direction(0.2 - i * (PI + 0.4) / 7), tall / 46),
                    vec2(0, 1.05), vec2(14, 1));
}

static void paint_beach(const PaintTarget *target, const ArenaLook *look) {
    static const Ridge DISTANT = {585, 55, 170, 4.9, COLOR(0x70386F), COLOR(0x4C2A64)};
    static const Ridge NEARBY = {630, 30, 120, 1.2, COLOR(0x48285E), COLOR(0x301E50)};
    brush_gradient(target, 0, 300, BEACH_SKY, look->floor);
    brush_gradient(target, 300, BEACH_HORIZON, look->floor, color_from_rgb(0xAC4474));
    paint_stars(target, 280);
    paint_sun(target);
    paint_clouds(target);
    if (brush_rows_visible(target, 0, BEACH_HORIZON)) {
        paint_ridge(target, &DISTANT);
        paint_ridge(target, &NEARBY);
    }
    paint_sea(target);
    paint_dusk(target, color_fade(BEACH_SKY, 0.76));
    paint_palm(target, 0, 30, 520);
    paint_palm(target, 1, 20, 560);
    paint_palm(target, 1, 110, 420);
}

static const ArenaLook BEACH_LOOK = {
    .floor = COLOR(0x5A2C74),
    .line = COLOR(0x8A5A9C),
    .wall = COLOR(0x8A5AB4),
    .obstacle = COLOR(0xF0DCE8),
    .zone = COLOR(0xFFC8E0),
    .ground = COLOR(0xFFD08A),
    .earth = COLOR(0x6A4560),
    .paint = paint_beach,
};

/* Hills: pines under a new moon and the northern lights. */

static const Color HILLS_SKY = COLOR(0x070D28);

static void paint_aurora(const PaintTarget *target, const ArenaLook *look) {
    for (int x = 120; x <= COURT_WIDTH - 120; x += 22) {
        const double y = 290 + 60 * sin(x / 210.0 + 1) - x * 0.05;
        const double flicker = 0.6 + 0.4 * sin(x * 0.113) * sin(x * 0.031);
        brush_light(target, vec2(x, y), vec2(44, 70 + 90 * flicker),
                    color_fade(look->ground, 0.1 * flicker * sqrt(sin(PI * x / COURT_WIDTH))));
    }
}

/* A crescent, because a full moon could be mistaken for the ball. */
static void paint_moon(const PaintTarget *target, Vec2 center) {
    enum { STEPS = 60 };
    brush_light(target, center, vec2(170, 170), color_fade(color_from_rgb(0x8098C8), 0.16));
    for (int i = 1; i < STEPS; i++) {
        const double thickness = 9 * sin(PI * i / STEPS);
        const Vec2 outward = trig_direction(-1 + 3.5 * i / STEPS);
        brush_box(target, box_disc(vec2_step(center, outward, 46 - thickness), thickness),
                  (Paint){.color = color_from_rgb(0x8090B4)});
    }
}

static void paint_pines(const PaintTarget *target, const Ridge *ridge) {
    Random random = random_stream(5, 0);
    for (int i = 0; i < 46; i++) {
        const double x = random_between(&random, 0, COURT_WIDTH);
        const double tall = random_between(&random, 36, 74);
        for (int tier = 0; tier < 3; tier++) {
            const double y = ridge_height(ridge, x) + 6 - tall * 0.26 * tier;
            const double half = tall * (0.28 - 0.06 * tier);
            brush_triangle(target, vec2(x - half, y), vec2(x + half, y), vec2(x, y - tall * 0.5),
                           ridge->crest);
        }
    }
}

static void paint_hills(const PaintTarget *target, const ArenaLook *look) {
    static const Ridge DISTANT = {560, 75, 150, 0.6, COLOR(0x1A4064), COLOR(0x153454)};
    static const Ridge NEARBY = {680, 42, 190, 3.4, COLOR(0x0E2840), COLOR(0x0A1C30)};
    brush_gradient(target, 0, 380, HILLS_SKY, look->floor);
    brush_gradient(target, 380, 640, look->floor, color_from_rgb(0x2C6C84));
    paint_stars(target, 420);
    paint_aurora(target, look);
    paint_moon(target, vec2(1330, 170));
    paint_ridge(target, &DISTANT);
    paint_dusk(target, color_fade(HILLS_SKY, 0.5));
    paint_pines(target, &NEARBY);
    paint_ridge(target, &NEARBY);
}

static const ArenaLook HILLS_LOOK = {
    .floor = COLOR(0x143A5C),
    .line = COLOR(0x3C6488),
    .wall = COLOR(0x6484CC),
    .obstacle = COLOR(0xA8C8E8),
    .zone = COLOR(0x9CE0FF),
    .ground = COLOR(0x74F5A0),
    .earth = COLOR(0x1F5046),
    .paint = paint_hills,
};

static const ArenaLook *const LOOKS[] = {
    [LOOK_CLASSIC] = &CLASSIC_LOOK, [LOOK_RAMPART] = &RAMPART_LOOK,
    [LOOK_SLUICE] = &SLUICE_LOOK,   [LOOK_FURNACE] = &FURNACE_LOOK,
    [LOOK_BEACH] = &BEACH_LOOK,     [LOOK_WINDMILL] = &WINDMILL_LOOK,
    [LOOK_PINBALL] = &PINBALL_LOOK, [LOOK_PRISM] = &PRISM_LOOK,
    [LOOK_PARTY] = &PARTY_LOOK,     [LOOK_HILLS] = &HILLS_LOOK,
};
_Static_assert(sizeof LOOKS / sizeof(const ArenaLook *) == LOOK_COUNT, "every id has a look");

const ArenaLook *look_at(const Theme *theme, LookId id) {
    return theme->arcade ? &ARCADE_LOOK : theme->high_contrast ? &CONTRAST_LOOK : LOOKS[id];
}
