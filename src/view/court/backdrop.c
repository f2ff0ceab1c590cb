#include "view/court/backdrop.h"

#include "view/court/looks/table.h"
#include "view/court/piece_paint.h"
#include "view/draw/still.h"

static const double WALL_WIDTH = 6;
static const double WALL_GLOW = 22;
static const Vec2 GOAL_LIGHT = {130, 1300};
static const double EARTH_DEPTH = 80;
static const double TRACK_WIDTH = 4;
static const double TRACK_OPACITY = 0.2;

typedef struct {
    const Arena *arena;
    bool walled;
} Subject;

/* Even in the smallest court it fills most of a pixel. */
static void paint_wall(const Sheet *sheet, const Look *look, Box wall) {
    wall.radius = real_max(WALL_WIDTH, 0.75 / sheet->scale);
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

static bool is_fixed(const Piece *piece) {
    return piece->spin == 0 && piece->period == 0 && piece->hits == 0;
}

/* A slider's outline at each end of its way, and a groove between them. */
static void paint_track(const Sheet *sheet, const Look *look, const Piece *slider) {
    const Vec2 ends[] = {slider->box.center, vec2_add(slider->box.center, slider->slide)};
    const Color color = color_fade(look->obstacle, TRACK_OPACITY);
    const Vec2 way = vec2_unit(slider->slide);
    const Vec2 local = vec2_unrotate(way, slider->box.axis);
    const double extent = fabs(local.x) * slider->box.half.x + fabs(local.y) * slider->box.half.y +
                          slider->box.radius;
    if (2 * extent < vec2_length(slider->slide))
        brush_line(sheet, vec2_step(ends[0], way, extent), vec2_step(ends[1], way, -extent),
                   TRACK_WIDTH, color);
    for (int i = 0; i < 2; i++) {
        Box stop = slider->box;
        stop.center = ends[i];
        brush_box(sheet, stop, (Paint){.color = color, .stroke = TRACK_WIDTH / 2});
    }
}

static void paint_fixed(const Sheet *sheet, const Look *look, const Arena *arena, Group group) {
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (is_fixed(piece) && piece_group(piece) == group) {
            const PiecePaint paint = piece_paint_of(sheet->theme, look, piece, 0);
            piece_paint(sheet, &paint);
        }
    }
}

static void paint_arena(const Sheet *sheet, const void *context) {
    const Subject *subject = context;
    const Arena *arena = subject->arena;
    const Look *look = look_in(sheet->theme, arena->look);
    look->paint(sheet, look);
    for (int i = 0; i < arena->zone_count; i++)
        brush_box(sheet, arena->scenery.boxes[ID_ZONE + i],
                  (Paint){.color = color_fade(look->zone, 0.08)});
    for (int i = 0; i < arena->slider_count; i++)
        paint_track(sheet, look, &arena->pieces[arena->sliders[i]]);
    paint_bounds(sheet, look, subject);
    paint_fixed(sheet, look, arena, GROUP_SOLID);
    if (arena->ground.count > 0)
        paint_earth(sheet, look, &arena->ground);
    paint_fixed(sheet, look, arena, GROUP_GROUND);
}

/* Tells apart everything that would be painted differently. */
static uint64_t key_of(const Arena *arena, bool walled) {
    const int manner[] = {walled, (int)arena->look};
    uint64_t key = cache_key('b', manner, sizeof manner);
    key = cache_key(key, &arena->scenery.boxes[ID_ZONE], (size_t)arena->zone_count * sizeof(Box));
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const double traits[] = {piece->kind, piece->is_net, piece->bounce, piece->slide.x,
                                 piece->slide.y};
        if (is_fixed(piece) || piece->period > 0)
            key = cache_key(cache_key(key, &piece->box, sizeof(Box)), traits, sizeof traits);
    }
    return key;
}

void backdrop_draw(Canvas *canvas, const Arena *arena, bool walled) {
    const Subject subject = {arena, walled};
    still_draw(canvas, (Painter){key_of(arena, walled), paint_arena, &subject});
}
