#include "app/workshop/arena_preview.h"

#include "app/workshop/annotations.h"
#include "app/workshop/geometry.h"
#include "view/court/backdrop.h"
#include "view/court/court.h"
#include "view/court/looks.h"
#include "view/court/mode_look.h"
#include "view/court/piece_style.h"
#include "view/court/pieces.h"
#include "view/draw/shapes.h"
#include "view/ui/rect.h"

/* In window units. */
static const double HANDLE_RADIUS = 5;
static const double ARROWHEAD = 7;

void arena_preview_draw_frame(Canvas *canvas, Box box, double unit, Color color) {
    const Box frame = handles_frame(box, unit);
    pen_outline(canvas, &frame, (Pen){color, 1, true});
}

/* The dark rim keeps a handle visible on a bright shape. */
static void draw_grip(Canvas *canvas, Vec2 at, double size, bool square, Color color) {
    for (int layer = 0; layer < 2; layer++) {
        const double half = size * (layer == 0 ? 1.3 : 1);
        shape_box(canvas, shape_panel(canvas, at, vec2(2 * half, 2 * half), square ? 0 : half),
                  (Paint){.color = layer == 0 ? canvas->theme->background : color});
    }
}

static void draw_plus(Canvas *canvas, Vec2 at, double size, Color color) {
    draw_grip(canvas, at, size, false, canvas->theme->background);
    shape_stroke(canvas, vec2(at.x - size * 0.7, at.y), vec2(at.x + size * 0.7, at.y), size / 3,
                 color);
    shape_stroke(canvas, vec2(at.x, at.y - size * 0.7), vec2(at.x, at.y + size * 0.7), size / 3,
                 color);
}

static void draw_handle(Canvas *canvas, const Handle *handle, bool held, double unit) {
    const Color color = held ? canvas->theme->highlight : canvas->theme->text;
    const double size = HANDLE_RADIUS * unit * (held ? 1.5 : 1);
    const Vec2 heading = vec2_unit(vec2_sub(handle->at, handle->root));
    switch (handle->kind) {
    case HANDLE_CORNER:
        draw_grip(canvas, handle->at, 0.8 * size, true, color);
        break;
    case HANDLE_SLIDE:
    case HANDLE_PUSH:
        shape_line(canvas, handle->root, handle->at, unit, color);
        pen_arrowhead(canvas, vec2_step(handle->at, heading, -1.4 * size),
                      vec2_scale(heading, -ARROWHEAD * unit), (Pen){color, .width = 1.5});
        draw_grip(canvas, handle->at, size, false, color);
        break;
    case HANDLE_ROTATE:
        shape_line(canvas, handle->root, handle->at, unit, color);
        draw_grip(canvas, handle->at, size, false, color);
        break;
    case HANDLE_POINT:
        draw_grip(canvas, handle->at, size, false, color);
        break;
    case HANDLE_NEW_POINT:
        draw_plus(canvas, handle->at, size, color);
        break;
    case HANDLE_BODY:
        break;
    }
}

void arena_preview_draw_handles(Canvas *canvas, const Handles *handles, int held, double unit) {
    for (int i = 0; i < handles->count; i++)
        draw_handle(canvas, &handles->all[i], i == held, unit);
}

void arena_preview_draw_polyline(Canvas *canvas, const Ground *chain, double width, Color color) {
    shape_soft_path(canvas, chain->points, chain->count, width, color);
}

void arena_preview_draw_invalid(Canvas *canvas, Box box, double unit) {
    const double reach = HANDLE_RADIUS * unit;
    box.radius += unit;
    shape_fill_box(canvas, box, theme_ink(canvas->theme, INVALID_COLOR));
    for (int side = -1; side <= 1; side += 2)
        shape_line(canvas, vec2_step(box.center, vec2(1, side), -reach),
                   vec2_step(box.center, vec2(1, side), reach), 2 * unit, canvas->theme->text);
}

void arena_preview_draw_spin(Canvas *canvas, Box box, double spin, double unit, Color color) {
    const double reach = box_outer_radius(&box);
    shape_circle(canvas, box.center, reach, unit, color);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 out = vec2_scale(vec2_perp(box.axis), side);
        pen_arrowhead(canvas, vec2_step(box.center, out, reach),
                      vec2_scale(vec2_perp(out), -copysign(ARROWHEAD * unit, spin)),
                      (Pen){color, .width = 1.5});
    }
}

void arena_preview_draw_slide(Canvas *canvas, Box box, Vec2 slide, double unit, Color color) {
    const Vec2 end = vec2_add(box.center, slide);
    pen_line(canvas, box.center, end, (Pen){color, 1, true});
    box.center = end;
    const Box frame = geometry_frame(box, 0);
    if (vec2_length(box.half) == 0)
        shape_circle(canvas, end, box.radius, unit, color);
    else
        pen_outline(canvas, &frame, (Pen){color, 1, true});
}

static const double WALL_WIDTH = 5;
static const double EDGE_WIDTH = 2;        /* on each side of the court's edge, in a close-up */
static const double MIN_GRID_SPACING = 14; /* in window units */

static void paint_outside(const PaintTarget *target, const void *unused) {
    (void)unused;
    brush_gradient(target, -1, target->surface->h / target->scale + 1, target->theme->border,
                   target->theme->border);
}

/* A close-up has a plain floor, as a painted one would have to be painted again for every move. */
static void draw_plain_floor(Canvas *canvas, const ArenaLook *look, const Arena *arena) {
    canvas_draw_background(canvas, (Painter){'o', paint_outside, NULL});
    shape_fill(canvas, (Bounds){{0, 0}, {COURT_WIDTH, COURT_HEIGHT}}, look->floor);
    for (int side = 0; side < SIDES; side++) {
        const double x = side_x(side, 0);
        const double y = side * COURT_HEIGHT;
        shape_fill(canvas, (Bounds){{x - EDGE_WIDTH, 0}, {x + EDGE_WIDTH, COURT_HEIGHT}},
                   arena->mode->needs_ground ? look->wall
                                             : color_fade(canvas->theme->sides[side], 0.3));
        shape_fill(canvas, (Bounds){{0, y - EDGE_WIDTH}, {COURT_WIDTH, y + EDGE_WIDTH}},
                   look->wall);
    }
}

static void draw_floor(Canvas *canvas, const ArenaPreview *preview) {
    static Arena bare;
    if (!bare.mode)
        arena_init(&bare, preview->arena->mode);
    bare.look = preview->look;
    backdrop_draw(canvas, (Backdrop){&bare, .walled = preview->arena->mode->needs_ground});
}

/* Lines are counted from the middle of the court, so the grid stays symmetric when a small court
   shows only some of them. */
static void draw_grid(Canvas *canvas, const ArenaPreview *preview) {
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    const double spacing =
        preview->grid * ceil(MIN_GRID_SPACING * preview->unit / real_max(preview->grid, 1));
    const int count = spacing > 0 ? (int)(middle.x / spacing) : 0;
    for (int i = -count; i <= count; i++) {
        const Vec2 at = vec2_add(middle, vec2(i * spacing, i * spacing));
        const Color color = color_fade(
            canvas->theme->text, (i == 0 ? 0.18 : 0.07) * (canvas->theme->high_contrast ? 2 : 1));
        shape_hairline(canvas, vec2(at.x, 0), vec2(at.x, COURT_HEIGHT), color);
        shape_hairline(canvas, vec2(0, at.y), vec2(COURT_WIDTH, at.y), color);
    }
}

static void draw_zones(Canvas *canvas, const ArenaLook *look, const ArenaPreview *preview) {
    const Arena *arena = preview->arena;
    for (int i = 0; i < arena->zone_count; i++)
        shape_fill_box(canvas, arena->scenery.boxes[ID_ZONE + i], color_fade(look->zone, 0.14));
    court_draw_wind(canvas, look, arena, 0);
}

static void draw_earth(Canvas *canvas, const ArenaLook *look, const Ground *ground) {
    const double strip = 2 / canvas->view.scale;
    const Color color = color_mix(look->earth, canvas->theme->background, 0.4);
    const Bounds visible = viewport_visible(&canvas->view);
    const double end = real_min(visible.max.x, COURT_WIDTH);
    for (int i = (int)(real_max(visible.min.x, 0) / strip); ground->count > 0 && i * strip < end;
         i++)
        shape_fill(canvas,
                   (Bounds){{i * strip, ground_height(ground, (i + 0.5) * strip)},
                            {(i + 1) * strip, COURT_HEIGHT}},
                   color);
}

static void draw_lines(Canvas *canvas, const ArenaLook *look, const ArenaPreview *preview,
                       PieceKind kind) {
    const Arena *arena = preview->arena;
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->kind == kind)
            shape_line(canvas, box_corner(&piece->box, 0), box_corner(&piece->box, 1), WALL_WIDTH,
                       piece_style_of(canvas->theme, look, piece, 0).color);
    }
}

static void draw_motions(Canvas *canvas, const ArenaLook *look, const ArenaPreview *preview) {
    const Arena *arena = preview->arena;
    const Color color = theme_ink(canvas->theme, color_fade(look->obstacle, 0.55));
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->spin != 0)
            arena_preview_draw_spin(canvas, piece->box, piece->spin, preview->unit, color);
        if (piece->period > 0)
            arena_preview_draw_slide(canvas, piece->box, piece->slide, preview->unit, color);
    }
}

static void draw_players(Canvas *canvas, const ArenaPreview *preview) {
    for (int i = 0; i < preview->player_count; i++) {
        const int side = player_side(i);
        const PlayerDrawing player = {preview->arena, i, side, preview->players[i],
                                      .paint = {canvas->theme->sides[side], .glow = 26}};
        if (rect_intersects(rect_inset(box_bounds(&player.body), -player.paint.glow),
                            viewport_visible(&canvas->view)))
            mode_look(preview->arena->mode)->draw_player(canvas, &player);
    }
}

void arena_preview_draw(Canvas *canvas, const ArenaPreview *preview) {
    const ArenaLook *look = look_at(canvas->theme, preview->look);
    if (preview->is_close_up)
        draw_plain_floor(canvas, look, preview->arena);
    else
        draw_floor(canvas, preview);
    draw_grid(canvas, preview);
    draw_zones(canvas, look, preview);
    draw_motions(canvas, look, preview);
    draw_lines(canvas, look, preview, PIECE_WALL);
    pieces_draw_at_rest(canvas, preview->arena, preview->changing, preview->is_close_up);
    draw_earth(canvas, look, &preview->arena->ground);
    draw_lines(canvas, look, preview, PIECE_GROUND);
    draw_players(canvas, preview);
    shape_box(canvas, box_disc(preview->serve, preview->arena->ball_radius),
              (Paint){.color = canvas->theme->muted, .stroke = 1.5 * preview->unit});
}
