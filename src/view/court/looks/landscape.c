#include "view/court/looks/landscape.h"

#include "game/random.h"

enum { STARS = 110 };
static const double STAR_INSET = 90; /* clear of the paddles */
static const double FOOT_DEPTH = 130;

double landscape_ridge_height(const Ridge *ridge, double x) {
    const double turn = x / ridge->breadth + ridge->phase;
    return ridge->level + ridge->rise * (0.7 * sin(turn) + 0.3 * sin(2.3 * turn + 1));
}

static double height_of(const void *ridge, double x) {
    return landscape_ridge_height(ridge, x);
}

void landscape_ridge(const PaintTarget *sheet, const Ridge *ridge) {
    brush_terrain(sheet, &(Terrain){height_of, ridge, ridge->level - ridge->rise, ridge->crest,
                                    ridge->foot, FOOT_DEPTH});
}

void landscape_dusk(const PaintTarget *sheet, Color color) {
    for (int side = 0; side < SIDES; side++)
        brush_light(sheet, vec2(side_x(side, 0), 570), vec2(400, 640), color);
}

void landscape_stars(const PaintTarget *sheet, double bottom) {
    Random random = random_stream(0, 0);
    for (int i = 0; i < STARS; i++) {
        const Vec2 at = {random_between(&random, STAR_INSET, COURT_WIDTH - STAR_INSET),
                         bottom * i / STARS};
        const double size = random_between(&random, 1.4, 3.2);
        brush_line(sheet, at, vec2(at.x + 0.1, at.y), size,
                   color_fade(color_from_rgb(0xD8DCFF), 0.55 * (1 - at.y / bottom)));
    }
}
