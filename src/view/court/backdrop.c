#include "view/court/backdrop.h"

#include "physics/box.h"
#include "view/court/flicker.h"
#include "view/court/looks.h"
#include "view/court/piece_style.h"
#include "view/draw/canvas.h"

static const double WALL_WIDTH = 6;
static const double WALL_GLOW = 22;
static const Vec2 GOAL_LIGHT = {130, 1300};
static const double EARTH_DEPTH = 80;
static const double TRACK_WIDTH = 4;
static const double TRACK_OPACITY = 0.2;
static const double SWEEP_RIM = 3;

typedef struct {
    const Arena *arena;
    bool walled;
    const IdSet *dim_movers;
} Backdrop;

/* Even in the smallest court it fills most of a pixel. */
static void paint_wall(const PaintTarget *sheet, const ArenaLook *look, Box wall) {
    wall.radius = real_max(WALL_WIDTH, 0.75 / sheet->scale);
    brush_box(sheet, wall, (Paint){.color = look->wall, .glow = WALL_GLOW});
}

/* An open end is lit in the colour of the player who guards it. */
static void paint_goal(const PaintTarget *sheet, int side) {
    brush_light(sheet, vec2(side_x(side, -30), COURT_HEIGHT / 2), GOAL_LIGHT,
                color_fade(sheet->theme->sides[side], 0.3));
}

static void paint_bounds(const PaintTarget *sheet, const ArenaLook *look, const Backdrop *subject) {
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

static void paint_earth(const PaintTarget *sheet, const ArenaLook *look, const Ground *ground) {
    const Color deep =
        color_mix(look->earth, sheet->theme->background, sheet->theme->arcade ? 0 : 0.75);
    Terrain land = {height_of, ground, HUGE_VAL, look->earth, deep, EARTH_DEPTH};
    for (int i = 0; i < ground->count; i++)
        land.highest = real_min(land.highest, ground->points[i].y);
    brush_terrain(sheet, &land);
}

static bool is_fixed(const Piece *piece) {
    return piece->spin == 0 && piece->period == 0 && piece->hits == 0;
}

/* A slider's outline at each end of its way, and a groove between them. */
static void paint_track(const PaintTarget *sheet, const ArenaLook *look, const Piece *slider) {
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

static void paint_fixed(const PaintTarget *sheet, const ArenaLook *look, const Arena *arena,
                        Group group) {
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (is_fixed(piece) && piece_group(piece) == group) {
            const PieceStyle paint = piece_style_of(sheet->theme, look, piece, 0);
            piece_paint(sheet, &paint);
        }
    }
}

/* A box round all that a mover sweeps. It is exact for a spinner, a circle that slides, and a box
   that slides along one of its sides. */
static Box sweep_cover(const Piece *mover) {
    const Box box = arena_piece_extent(mover);
    const double way = vec2_length(mover->slide);
    if (way == 0)
        return box;
    const Vec2 axis = vec2_unit(mover->slide);
    const Vec2 half = {box_half_projection(&box, axis) + way / 2,
                       box_half_projection(&box, vec2_perp(axis))};
    return (Box){vec2_step(box.center, mover->slide, 0.5), half, axis, box.radius};
}

/* All that a mover sweeps, and `margin` more. A slider's core sweeps itself at each end, and the
   band between the two corners that lie furthest to each side of its way. */
static void paint_sweep(const PaintTarget *sheet, const Piece *mover, double margin, Color color) {
    Box box = arena_piece_extent(mover);
    box.radius += margin;
    brush_box(sheet, box, (Paint){.color = color});
    if (vec2_length(mover->slide) == 0)
        return;
    const Vec2 across = vec2_perp(vec2_unit(mover->slide));
    const Vec2 local = vec2_unrotate(across, box.axis);
    const Vec2 corner = {copysign(box.half.x, local.x), copysign(box.half.y, local.y)};
    const Vec2 side = vec2_step(vec2_rotate(corner, box.axis), across, box.radius);
    const Vec2 left = vec2_sub(box.center, side);
    const Vec2 right = vec2_add(box.center, side);
    const Vec2 band[] = {left, right, vec2_add(right, mover->slide), vec2_add(left, mover->slide)};
    for (int i = 0; i < 4; i++) /* two would leave a seam */
        brush_triangle(sheet, band[i], band[(i + 1) % 4], band[(i + 2) % 4], color);
    box.center = vec2_add(box.center, mover->slide);
    brush_box(sheet, box, (Paint){.color = color});
}

static bool is_swept(const Backdrop *subject, const Piece *piece) {
    IdSet movers = *subject->dim_movers;
    for (int i = idset_pop(&movers); i != ID_NONE; i = idset_pop(&movers)) {
        const Box cover = sweep_cover(&subject->arena->pieces[i]);
        if (box_overlap(&cover, &piece->box, &(Overlap){0}))
            return true;
    }
    return false;
}

/* The areas that dim movers sweep, inside one bright rim. A fixed piece in such an area is painted
   again, dim, or it would flash as a mover hid and showed it. */
static void paint_sweeps(const PaintTarget *sheet, const ArenaLook *look, const Backdrop *subject) {
    const Arena *arena = subject->arena;
    if (idset_is_empty(subject->dim_movers))
        return;
    for (int inside = 0; inside <= 1; inside++) {
        IdSet movers = *subject->dim_movers;
        for (int i = idset_pop(&movers); i != ID_NONE; i = idset_pop(&movers)) {
            const Color color = piece_style_of(sheet->theme, look, &arena->pieces[i], 0).color;
            paint_sweep(sheet, &arena->pieces[i], inside ? SWEEP_RIM : 2 * SWEEP_RIM,
                        inside ? color_dim(color, SWEEP_LUMINANCE) : color);
        }
    }
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const Bounds bounds = box_bounds(&piece->box);
        if (!is_fixed(piece) || piece_group(piece) != GROUP_SOLID ||
            !brush_rows_visible(sheet, bounds.min.y - WALL_GLOW, bounds.max.y + WALL_GLOW) ||
            !is_swept(subject, piece))
            continue;
        PieceStyle paint = piece_style_of(sheet->theme, look, piece, 0);
        paint.color = color_dim(paint.color, DIM_LUMINANCE + SWEEP_LUMINANCE / 2);
        paint.fill = color_dim(paint.fill, DIM_LUMINANCE);
        paint.glow = 0;
        piece_paint(sheet, &paint);
    }
}

static void paint_arena(const PaintTarget *sheet, const void *context) {
    const Backdrop *subject = context;
    const Arena *arena = subject->arena;
    const ArenaLook *look = look_at(sheet->theme, arena->look);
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
    paint_sweeps(sheet, look, subject);
    paint_fixed(sheet, look, arena, GROUP_GROUND);
}

/* Tells apart everything that would be painted differently. */
static uint64_t key_of(const Backdrop *subject) {
    const Arena *arena = subject->arena;
    const int variant[] = {subject->walled, (int)arena->look};
    uint64_t key = sprite_key('b', variant, sizeof variant);
    key = sprite_key(key, subject->dim_movers, sizeof(IdSet));
    key = sprite_key(key, &arena->scenery.boxes[ID_ZONE], (size_t)arena->zone_count * sizeof(Box));
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const double traits[] = {piece->kind, piece->is_net, piece->bounce, piece->slide.x,
                                 piece->slide.y};
        if (is_fixed(piece) || piece->period > 0 ||
            idset_has(subject->dim_movers, (int)(piece - arena->pieces)))
            key = sprite_key(sprite_key(key, &piece->box, sizeof(Box)), traits, sizeof traits);
    }
    return key;
}

void backdrop_draw(Canvas *canvas, const Arena *arena, bool walled, const IdSet *dim_movers) {
    const Backdrop subject = {arena, walled, dim_movers};
    canvas_draw_background(canvas, (Painter){key_of(&subject), paint_arena, &subject});
}
