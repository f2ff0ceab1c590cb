#include "view/court/backdrop.h"

#include "view/court/looks/table.h"
#include "view/court/piece_paint.h"
#include "view/draw/still.h"

static const double WALL_WIDTH = 6;
static const double WALL_GLOW = 22;
static const Vec2 GOAL_LIGHT = {130, 1300};
static const double EARTH_DEPTH = 80;

typedef struct {
    const Arena *arena;
    bool walled;
} Subject;

/* Even in the smallest court it is more than a pixel wide. */
static void paint_wall(const Sheet *sheet, const Look *look, Box wall) {
    wall.radius = real_max(WALL_WIDTH, 1.5 / sheet->scale);
    brush_box(sheet, wall, (Paint){.color = look->wall, .glow = WALL_GLOW});
}

/* An open end is lit in the colour of the player who guards it. */
static void paint_goal(const Sheet *sheet, int side) {
    brush_light(sheet, vec2(side_x(side, -30), COURT_HEIGHT / 2), GOAL_LIGHT,
                color_fade(sheet->theme->sides[side], 0.3));
}

static void paint_bounds(const Sheet *sheet, const Look *look, const Subject *subject) {
    const Box *boxes = subject->arena->scenery.boxes;
    for (int side = 0; side < SIDES; side++) {
        if (subject->walled)
            paint_wall(sheet, look, boxes[ID_END_WALL + side]);
        else if (!sheet->theme->arcade)
            paint_goal(sheet, side);
    }
    for (int edge = 0; edge < 2; edge++)
        paint_wall(sheet, look, boxes[ID_EDGE + edge]);
}

static double height_of(const void *ground, double x) {
    return ground_height(ground, x);
}

static void paint_earth(const Sheet *sheet, const Look *look, const Ground *ground) {
    const Color deep = color_mix(look->earth, sheet->theme->edge, sheet->theme->arcade ? 0 : 0.75);
    Land land = {height_of, ground, HUGE_VAL, look->earth, deep, EARTH_DEPTH};
    for (int i = 0; i < ground->count; i++)
        land.highest = real_min(land.highest, ground->points[i].y);
    brush_land(sheet, &land);
}

static void paint_arena(const Sheet *sheet, const void *context) {
    const Subject *subject = context;
    const Arena *arena = subject->arena;
    const Look *look = look_in(sheet->theme, arena->look);
    look->paint(sheet, look);
    for (int i = 0; i < arena->zone_count; i++)
        brush_box(sheet, arena->scenery.boxes[ID_ZONE + i],
                  (Paint){.color = color_fade(look->zone, 0.08)});
    paint_bounds(sheet, look, subject);
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->spin == 0 && piece->kind != PIECE_GROUND)
            piece_paint(sheet, look, piece);
    }
    if (arena->ground.count > 0)
        paint_earth(sheet, look, &arena->ground);
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->kind == PIECE_GROUND)
            piece_paint(sheet, look, piece);
    }
}

/* Tells apart everything that would be painted differently. */
static uint64_t key_of(const Arena *arena, bool walled) {
    const int manner[] = {walled, (int)arena->look};
    uint64_t key = cache_key('b', manner, sizeof manner);
    key = cache_key(key, &arena->scenery.boxes[ID_ZONE], (size_t)arena->zone_count * sizeof(Box));
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->spin == 0)
            key = piece_paint_key(cache_key(key, &piece->box.center, sizeof(Vec2)), piece);
    }
    return key;
}

void backdrop_draw(Canvas *canvas, const Arena *arena, bool walled) {
    const Subject subject = {arena, walled};
    still_draw(canvas, (Painter){key_of(arena, walled), paint_arena, &subject});
}
