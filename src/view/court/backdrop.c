#include "view/court/backdrop.h"

#include "view/draw/still.h"

static const double LINE_WIDTH = 5;
static const double PIECE_GLOW = 16;

typedef struct {
    const Arena *arena;
    bool walled;
} Subject;

static void paint(const Sheet *sheet, Box box, Paint how) {
    box.center = vec2_scale(box.center, sheet->scale);
    box.half = vec2_scale(box.half, sheet->scale);
    box.radius *= sheet->scale;
    how.glow *= sheet->theme->arcade ? 0 : sheet->scale;
    how.stroke *= sheet->scale;
    raster_box(sheet->surface, &box, how);
}

/* Mixes two channel values by `share` of 4096. `dither` (0 to 15) hides the steps in the result. */
static int shade(int from, int to, int share, int dither) {
    return (from * 4096 + (to - from) * share + dither * 256) / 4096;
}

static void paint_floor(const Sheet *sheet) {
    static const int dithers[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const Color middle = sheet->theme->middle;
    const Color edge = sheet->theme->edge;
    const int width = sheet->surface->w;
    const int height = sheet->surface->h;
    const SDL_Rect band = sheet->surface->clip_rect;
    for (int y = band.y; y < band.y + band.h; y++) {
        uint32_t *row = raster_row(sheet->surface, y);
        const double down = 2.0 * y / height - 1;
        for (int x = 0; x < (width + 1) / 2; x++) {
            const double across = 2.0 * x / width - 1;
            const double near = real_max(1 - (across * across + down * down * 0.6) * 0.62, 0);
            const int share = (int)(4096 * near * near);
            const int dither = dithers[y % 4][x % 4];
            row[x] = row[width - 1 - x] = raster_pack(shade(edge.r, middle.r, share, dither),
                                                      shade(edge.g, middle.g, share, dither),
                                                      shade(edge.b, middle.b, share, dither), 255);
        }
    }
}

static void paint_line(const Sheet *sheet, Box line) {
    line.radius = LINE_WIDTH - 1;
    paint(sheet, line, (Paint){.color = sheet->theme->line});
}

static void paint_lines(const Sheet *sheet, const Arena *arena, bool walled) {
    for (int edge = 0; edge < 2; edge++)
        paint_line(sheet, arena->scenery.boxes[ID_EDGE + edge]);
    for (int side = 0; side < SIDES && walled; side++)
        paint_line(sheet, arena->scenery.boxes[ID_END_WALL + side]);
}

static void paint_earth(const Sheet *sheet, const Ground *ground) {
    const Color earth = sheet->theme->earth;
    const SDL_Rect band = sheet->surface->clip_rect;
    for (int x = 0; x < sheet->surface->w; x++) {
        const double top = ground_height(ground, (x + 0.5) / sheet->scale) * sheet->scale;
        for (int y = (int)real_max(top, band.y); y < band.y + band.h; y++)
            raster_row(sheet->surface, y)[x] = raster_pack(earth.r, earth.g, earth.b, 255);
    }
}

Paint backdrop_piece_paint(const Theme *theme, const Piece *piece, Box *box) {
    const double thickness = real_min(box->half.x, box->half.y) + box->radius;
    box->radius += real_max(LINE_WIDTH / 2 - thickness, 0);
    if (piece->kind == PIECE_GROUND)
        return (Paint){.color = theme->ground, .glow = PIECE_GLOW};
    if (piece->is_net)
        return (Paint){.color = theme->net};
    return (Paint){.color = theme->obstacle, .glow = PIECE_GLOW};
}

static void paint_piece(const Sheet *sheet, const Piece *piece) {
    Box box = piece->box;
    const Paint how = backdrop_piece_paint(sheet->theme, piece, &box);
    const double thickness = real_min(box.half.x, box.half.y) + box.radius;
    paint(sheet, box, how);
    if (thickness > 15 && !sheet->theme->arcade) { /* a wide piece is a bright rim, not a glare */
        const double inset = real_max(LINE_WIDTH - box.radius, 0);
        box.radius = real_max(box.radius - LINE_WIDTH, 0);
        box.half = vec2_sub(box.half, vec2(inset, inset));
        paint(sheet, box, (Paint){.color = color_fade(sheet->theme->middle, 0.75)});
        if (piece->kind == PIECE_CIRCLE)
            paint(sheet, box_disc(box.center, box.radius * 0.35), how);
    }
}

static void paint_arena(const Sheet *sheet, const void *context) {
    const Subject *subject = context;
    const Arena *arena = subject->arena;
    paint_floor(sheet);
    for (int i = 0; i < arena->zone_count; i++)
        paint(sheet, arena->scenery.boxes[ID_ZONE + i],
              (Paint){.color = color_fade(sheet->theme->zone, 0.09)});
    paint_lines(sheet, arena, subject->walled);
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->spin == 0 && piece->kind != PIECE_GROUND)
            paint_piece(sheet, piece);
    }
    if (arena->ground.count > 0)
        paint_earth(sheet, &arena->ground);
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->kind == PIECE_GROUND)
            paint_piece(sheet, piece);
    }
}

/* Tells apart everything that would be painted differently. */
static uint64_t key_of(const Arena *arena, bool walled) {
    uint64_t key = cache_key('b', &walled, sizeof walled);
    key = cache_key(key, &arena->scenery.boxes[ID_ZONE], (size_t)arena->zone_count * sizeof(Box));
    for (int i = 0; i < arena->piece_count; i++) {
        const int kind[] = {(int)arena->pieces[i].kind, arena->pieces[i].is_net};
        key = cache_key(key, &arena->scenery.boxes[ID_PIECE + i], sizeof(Box));
        key = cache_key(key, kind, sizeof kind);
    }
    return key;
}

void backdrop_draw(Canvas *canvas, const Arena *arena, bool walled) {
    const Subject subject = {arena, walled};
    still_draw(canvas, (Painter){key_of(arena, walled), paint_arena, &subject});
}
