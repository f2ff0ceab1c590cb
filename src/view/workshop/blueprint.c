#include "view/workshop/blueprint.h"

#include "view/court/backdrop.h"
#include "view/court/court.h"
#include "view/court/looks/table.h"
#include "view/court/modes/table.h"
#include "view/court/piece_style.h"
#include "view/court/pieces.h"
#include "view/draw/lines.h"
#include "view/draw/shapes.h"
#include "view/workshop/marks.h"

static const double WALL_WIDTH = 5;
static const double CLOSEST_LINES = 14; /* of the grid, in window units */

static void draw_floor(Canvas *canvas, const ArenaPreview *preview) {
    static Arena bare;
    if (!bare.mode)
        arena_init(&bare, preview->arena->mode);
    bare.look = preview->look;
    backdrop_draw(canvas, &bare, preview->arena->mode->needs_ground, &(IdSet){{0}});
}

/* From the middle outwards, so that it is the same in a mirror whichever lines are left out. */
static void draw_grid(Canvas *canvas, const ArenaPreview *preview) {
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    const double spacing =
        preview->grid * ceil(CLOSEST_LINES * preview->unit / real_max(preview->grid, 1));
    const int count = spacing > 0 ? (int)(middle.x / spacing) : 0;
    for (int i = -count; i <= count; i++) {
        const Vec2 at = vec2_add(middle, vec2(i * spacing, i * spacing));
        const Color color = color_fade(canvas->theme->text, i == 0 ? 0.18 : 0.07);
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
    const Color color = color_mix(look->earth, canvas->theme->edge, 0.4);
    for (int i = 0; ground->count > 0 && i * strip < COURT_WIDTH; i++)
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
    const Color color = color_fade(look->obstacle, 0.55);
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->spin != 0)
            draw_spin_arrows(canvas, piece->box, piece->spin, preview->unit, color);
        if (piece->period > 0)
            draw_slide_track(canvas, piece->box, piece->slide, preview->unit, color);
    }
}

static void draw_players(Canvas *canvas, const ArenaPreview *preview) {
    for (int side = 0; side < SIDES; side++) {
        const PlayerDrawing player = {preview->arena, side, preview->players[side],
                                      .paint = {canvas->theme->sides[side], .glow = 26}};
        mode_look(preview->arena->mode)->draw_player(canvas, &player);
    }
}

void arena_preview_draw(Canvas *canvas, const ArenaPreview *preview) {
    const ArenaLook *look = look_at(canvas->theme, preview->look);
    draw_floor(canvas, preview);
    draw_grid(canvas, preview);
    draw_zones(canvas, look, preview);
    draw_motions(canvas, look, preview);
    draw_lines(canvas, look, preview, PIECE_WALL);
    pieces_draw_at_rest(canvas, preview->arena, preview->changing);
    draw_earth(canvas, look, &preview->arena->ground);
    draw_lines(canvas, look, preview, PIECE_GROUND);
    draw_players(canvas, preview);
    shape_box(canvas, box_disc(preview->serve, preview->arena->ball_radius),
              (Paint){.color = canvas->theme->quiet, .stroke = 1.5 * preview->unit});
}
