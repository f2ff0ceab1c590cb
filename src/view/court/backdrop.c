#include "view/court/backdrop.h"

#include "physics/box.h"
#include "physics/contacts.h"
#include "view/court/flicker.h"
#include "view/court/looks.h"
#include "view/court/piece_style.h"

static const double WALL_WIDTH = 6;
static const double WALL_GLOW = 22;
static const Vec2 GOAL_LIGHT = {130, 1300};
static const double EARTH_DEPTH = 80;
static const double TRACK_WIDTH = 4;
static const double TRACK_OPACITY = 0.2;
static const double SWEEP_RIM = 3;

/* A wall is at least three quarters of a pixel thick, however small the court is. */
static void paint_wall(const PaintTarget *target, const ArenaLook *look, Box wall) {
    wall.radius = real_max(WALL_WIDTH, 0.75 / target->scale);
    brush_box(target, wall, (Paint){.color = look->wall, .glow = WALL_GLOW});
}

/* An open end is lit in the colour of the player who guards it. */
static void paint_goal(const PaintTarget *target, int side) {
    brush_light(target, vec2(side_x(side, -30), COURT_HEIGHT / 2), GOAL_LIGHT,
                color_fade(target->theme->sides[side], 0.3));
}

static void paint_walls_and_goals(const PaintTarget *target, const ArenaLook *look,
                                  const Backdrop *backdrop) {
    const Box *boxes = backdrop->arena->scenery.boxes;
    for (int side = 0; side < SIDES; side++) {
        if (backdrop->walled)
            paint_wall(target, look, boxes[ID_END_WALL + side]);
        else if (!target->theme->plain)
            paint_goal(target, side);
    }
    for (int edge = 0; edge < 2; edge++)
        paint_wall(target, look, boxes[ID_EDGE + edge]);
}

/* The dashed line has a gap wherever a fixed piece lies on it. A brick leaves none, as it
   is drawn on top. A dash is at least a pixel wide, however small the court is. */
static void paint_center_line(const PaintTarget *target, const ArenaLook *look,
                              const Arena *arena) {
    const Vec2 half = {real_max(target->theme->plain ? 3 : 1.5, 0.501 / target->scale), 9};
    World fixed = {.scenery = &arena->scenery};
    for (int i = 0; i < arena->piece_count; i++) {
        if (arena->pieces[i].hits > 0)
            idset_add(&fixed.gone, ID_PIECE + i);
    }
    for (int y = 18; y < COURT_HEIGHT; y += 36) {
        const Box dash = box_upright(vec2(COURT_WIDTH / 2, y), half, 0);
        if (!brush_rows_visible(target, y - half.y, y + half.y))
            continue;
        const IdSet covering = contacts_find(&fixed, &dash, group_bit(GROUP_SOLID), 0);
        if (idset_is_empty(&covering))
            brush_fill(target, box_bounds(&dash), look->line);
    }
}

static double ground_y(const void *ground, double x) {
    return ground_height(ground, x);
}

static void paint_earth(const PaintTarget *target, const ArenaLook *look, const Ground *ground) {
    const Color deep =
        color_mix(look->earth, target->theme->background, target->theme->plain ? 0 : 0.75);
    Terrain land = {ground_y, ground, HUGE_VAL, look->earth, deep, EARTH_DEPTH};
    for (int i = 0; i < ground->count; i++)
        land.highest = real_min(land.highest, ground->points[i].y);
    brush_terrain(target, &land);
}

static bool is_fixed(const Piece *piece) {
    return piece->spin == 0 && piece->period == 0 && piece->hits == 0;
}

/* Paints a slider's outline at each end of its travel, and a groove between the two. */
static void paint_track(const PaintTarget *target, const ArenaLook *look, const Piece *slider) {
    const Vec2 ends[] = {slider->box.center, vec2_add(slider->box.center, slider->slide)};
    const Color color =
        color_fade(look->obstacle, TRACK_OPACITY * (target->theme->high_contrast ? 2.5 : 1));
    const Vec2 direction = vec2_unit(slider->slide);
    const Vec2 local = vec2_unrotate(direction, slider->box.axis);
    const double extent = fabs(local.x) * slider->box.half.x + fabs(local.y) * slider->box.half.y +
                          slider->box.radius;
    if (2 * extent < vec2_length(slider->slide))
        brush_line(target, vec2_step(ends[0], direction, extent),
                   vec2_step(ends[1], direction, -extent), TRACK_WIDTH, color);
    for (int i = 0; i < 2; i++) {
        Box stop = slider->box;
        stop.center = ends[i];
        brush_box(target, stop, (Paint){.color = color, .stroke = TRACK_WIDTH / 2});
    }
}

static void paint_fixed(const PaintTarget *target, const ArenaLook *look, const Arena *arena,
                        Group group) {
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (is_fixed(piece) && piece_group(piece) == group) {
            const PieceStyle style = piece_style_of(target->theme, look, piece, 0);
            piece_paint(target, &style);
        }
    }
}

/* A box that contains the area that a mover sweeps. It is exact for a spinner, for a sliding
   circle, and for a box that slides parallel to one of its sides. */
static Box sweep_cover(const Piece *mover) {
    const Box box = arena_piece_extent(mover);
    const double distance = vec2_length(mover->slide);
    if (distance == 0)
        return box;
    const Vec2 axis = vec2_unit(mover->slide);
    const Vec2 half = {box_half_projection(&box, axis) + distance / 2,
                       box_half_projection(&box, vec2_perp(axis))};
    return (Box){vec2_step(box.center, mover->slide, 0.5), half, axis, box.radius};
}

/* Paints the area that a mover sweeps, grown by `margin`. For a slider this is its shape at each
   end of its travel, plus the band between its two outermost corners. */
static void paint_sweep(const PaintTarget *target, const Piece *mover, double margin, Color color) {
    Box box = arena_piece_extent(mover);
    box.radius += margin;
    brush_box(target, box, (Paint){.color = color});
    if (vec2_length(mover->slide) == 0)
        return;
    const Vec2 across = vec2_perp(vec2_unit(mover->slide));
    const Vec2 local = vec2_unrotate(across, box.axis);
    const Vec2 corner = {copysign(box.half.x, local.x), copysign(box.half.y, local.y)};
    const Vec2 side = vec2_step(vec2_rotate(corner, box.axis), across, box.radius);
    const Vec2 left = vec2_sub(box.center, side);
    const Vec2 right = vec2_add(box.center, side);
    const Vec2 band[] = {left, right, vec2_add(right, mover->slide), vec2_add(left, mover->slide)};
    for (int i = 0; i < 4; i++) /* four overlapping triangles; two would leave a seam */
        brush_triangle(target, band[i], band[(i + 1) % 4], band[(i + 2) % 4], color);
    box.center = vec2_add(box.center, mover->slide);
    brush_box(target, box, (Paint){.color = color});
}

static bool is_swept(const Backdrop *backdrop, const Piece *piece) {
    IdSet movers = backdrop->dim_movers;
    for (int i = idset_pop(&movers); i != ID_NONE; i = idset_pop(&movers)) {
        const Box cover = sweep_cover(&backdrop->arena->pieces[i]);
        if (box_overlap(&cover, &piece->box, &(Overlap){0}))
            return true;
    }
    return false;
}

/* Paints the areas that dim movers sweep, with one bright rim round them. A fixed piece in such an
   area is repainted dim, or it would flash as a mover covered and uncovered it. */
static void paint_sweeps(const PaintTarget *target, const ArenaLook *look,
                         const Backdrop *backdrop) {
    const Arena *arena = backdrop->arena;
    if (idset_is_empty(&backdrop->dim_movers))
        return;
    for (int inside = 0; inside <= 1; inside++) {
        IdSet movers = backdrop->dim_movers;
        for (int i = idset_pop(&movers); i != ID_NONE; i = idset_pop(&movers)) {
            const Color color = piece_style_of(target->theme, look, &arena->pieces[i], 0).color;
            paint_sweep(target, &arena->pieces[i], inside ? SWEEP_RIM : 2 * SWEEP_RIM,
                        inside ? color_dim(color, SWEEP_LUMINANCE) : color);
        }
    }
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const Bounds bounds = box_bounds(&piece->box);
        if (!is_fixed(piece) || piece_group(piece) != GROUP_SOLID ||
            !brush_rows_visible(target, bounds.min.y - WALL_GLOW, bounds.max.y + WALL_GLOW) ||
            !is_swept(backdrop, piece))
            continue;
        PieceStyle style = piece_style_of(target->theme, look, piece, 0);
        style.color = color_dim(style.color, DIM_LUMINANCE + SWEEP_LUMINANCE / 2);
        style.fill = color_dim(style.fill, DIM_LUMINANCE);
        style.glow = 0;
        piece_paint(target, &style);
    }
}

static void paint_arena(const PaintTarget *target, const void *context) {
    const Backdrop *backdrop = context;
    const Arena *arena = backdrop->arena;
    const ArenaLook *look = look_at(target->theme, arena->look);
    look->paint(target, look);
    for (int i = 0; i < arena->zone_count; i++)
        brush_box(target, arena->scenery.boxes[ID_ZONE + i],
                  (Paint){.color = color_fade(look->zone, 0.08)});
    for (int i = 0; i < arena->slider_count; i++)
        paint_track(target, look, &arena->pieces[arena->sliders[i]]);
    paint_walls_and_goals(target, look, backdrop);
    paint_fixed(target, look, arena, GROUP_SOLID);
    if (backdrop->center_line) /* under the sweeps, or a dim mover would make it flash */
        paint_center_line(target, look, arena);
    if (arena->ground.count > 0)
        paint_earth(target, look, &arena->ground);
    paint_sweeps(target, look, backdrop);
    paint_fixed(target, look, arena, GROUP_GROUND);
}

/* A hash of everything that affects how the backdrop is painted. */
static uint64_t backdrop_key(const Backdrop *backdrop) {
    const Arena *arena = backdrop->arena;
    const int variant[] = {backdrop->walled, backdrop->center_line, (int)arena->look};
    uint64_t key = sprite_key('b', variant, sizeof variant);
    key = sprite_key(key, &backdrop->dim_movers, sizeof(IdSet));
    key = sprite_key(key, &arena->scenery.boxes[ID_ZONE], (size_t)arena->zone_count * sizeof(Box));
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        const double traits[] = {piece->kind, piece->is_net, piece->bounce, piece->slide.x,
                                 piece->slide.y};
        if (is_fixed(piece) || piece->period > 0 ||
            idset_has(&backdrop->dim_movers, (int)(piece - arena->pieces)))
            key = sprite_key(sprite_key(key, &piece->box, sizeof(Box)), traits, sizeof traits);
    }
    return key;
}

void backdrop_draw(Canvas *canvas, Backdrop backdrop) {
    const Color *sides = canvas->theme->sides;
    const uint64_t key = sprite_key(backdrop_key(&backdrop), sides, SIDES * sizeof *sides);
    canvas_draw_background(canvas, (Painter){key, paint_arena, &backdrop});
}
