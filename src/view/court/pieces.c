#include "view/court/pieces.h"

#include "view/court/flicker.h"
#include "view/court/looks.h"
#include "view/court/piece_style.h"
#include "view/draw/decal.h"
#include "view/draw/shapes.h"

/* A decal takes time in proportion to its area, and each different one takes a slot in the sprite
   cache. The bricks share one budget of area and slots, and the moving pieces another. A piece that
   exceeds its budget is drawn as a plain fill. */
static const double AREA_LIMIT = COURT_WIDTH * COURT_HEIGHT;
static const double SPIN_COST = 4;      /* how much slower a rotated decal is in software */
static const double CLOSE_UP_VIEWS = 3; /* the budget of a close-up, in its own areas */
enum { KIND_LIMIT = SPRITE_CACHE_SIZE / 4 };

/* A dim mover fades from sight as its passes per second rise through this range. */
static const double FADE_FROM = 3, FADE_TO = 8;

typedef struct {
    double area;
    int kind_count;
    uint64_t kinds[KIND_LIMIT];
} DecalBudget;

static bool reserve_decal(DecalBudget *budget, uint64_t kind, double area) {
    int place = 0;
    while (place < budget->kind_count && budget->kinds[place] != kind)
        place++;
    if (place == KIND_LIMIT || budget->area + area > AREA_LIMIT)
        return false;
    budget->kinds[place] = kind;
    budget->kind_count += place == budget->kind_count;
    budget->area += area;
    return true;
}

static void paint_centered(const PaintTarget *target, const void *subject) {
    PieceStyle piece = *(const PieceStyle *)subject;
    piece.box.center = decal_center(target);
    piece_paint(target, &piece);
}

static void draw_flat(Canvas *canvas, const PieceStyle *piece, Box box) {
    shape_fill_box(canvas, box, color_mix(piece->color, piece->fill, 0.1 * piece->cracks));
}

/* If the piece `spins`, it is rotated by `angle` radians from its own axis. */
static void draw_piece(Canvas *canvas, DecalBudget *budget, const PieceStyle *piece, bool spins,
                       double angle) {
    Box box = piece->box;
    const Box cover = {{0, 0}, box.half, box.axis, box.radius + piece_style_margin(piece)};
    const double reach = box_outer_radius(&cover);
    if (!shape_in_view(box.center, reach))
        return;
    const Decal decal = {
        {piece_style_key('p', piece), paint_centered, piece}, box_bounds(&cover).max, piece->color};
    const double area = 4 * (spins ? reach * reach : decal.reach.x * decal.reach.y);
    if (reserve_decal(budget, decal.painter.key,
                      spins && canvas->is_software ? SPIN_COST * area : area)) {
        decal_draw(canvas, &decal, box.center, angle);
    } else {
        box.axis = vec2_rotate(box.axis, trig_direction(angle));
        draw_flat(canvas, piece, box);
    }
}

static PieceStyle style_of(const Canvas *canvas, const Arena *arena, int index, int hits_left) {
    return piece_style_of(canvas->theme, look_at(canvas->theme, arena->look), &arena->pieces[index],
                          hits_left);
}

void pieces_draw_bricks(Canvas *canvas, const Arena *arena, const Picture *picture) {
    DecalBudget budget = {0};
    for (int i = 0; i < arena->piece_count; i++) {
        if (picture->hits_left[i] == 0)
            continue;
        const PieceStyle brick = style_of(canvas, arena, i, picture->hits_left[i]);
        draw_piece(canvas, &budget, &brick, false, 0);
    }
}

void pieces_draw_moving(Canvas *canvas, const Arena *arena, const Picture *picture,
                        const IdSet *dim) {
    DecalBudget budget = {0};
    for (int i = 0; i < arena->slider_count; i++) {
        if (idset_has(dim, arena->sliders[i]))
            continue;
        PieceStyle slider = style_of(canvas, arena, arena->sliders[i], 0);
        slider.box.center = picture->slider_centers[i];
        draw_piece(canvas, &budget, &slider, false, 0);
    }
    for (int i = 0; i < arena->spinner_count; i++) {
        if (idset_has(dim, arena->spinners[i]))
            continue;
        PieceStyle spinner = style_of(canvas, arena, arena->spinners[i], 0);
        spinner.box.axis = vec2(1, 0);
        draw_piece(canvas, &budget, &spinner, true, picture->spinner_angles[i]);
    }
}

static void draw_dim(Canvas *canvas, const Arena *arena, int index, Vec2 center, Vec2 axis,
                     double rate) {
    const double passes = flicker_passes(&arena->pieces[index]) * rate;
    const double faded = real_max((passes - FADE_FROM) / (FADE_TO - FADE_FROM), 0);
    if (faded >= 1 || (faded > 0 && canvas->reduced_motion))
        return;
    const PieceStyle piece = style_of(canvas, arena, index, 0);
    shape_fill_box(
        canvas, (Box){center, piece.box.half, axis, piece.box.radius},
        color_dim(piece.color, DIM_LUMINANCE + (SWEEP_LUMINANCE - DIM_LUMINANCE) * faded));
}

void pieces_draw_dim(Canvas *canvas, const Arena *arena, const Picture *picture, const IdSet *dim,
                     double rate) {
    for (int i = 0; i < arena->slider_count; i++) {
        const int index = arena->sliders[i];
        if (idset_has(dim, index))
            draw_dim(canvas, arena, index, picture->slider_centers[i],
                     arena->pieces[index].box.axis, rate);
    }
    for (int i = 0; i < arena->spinner_count; i++) {
        const int index = arena->spinners[i];
        if (idset_has(dim, index))
            draw_dim(canvas, arena, index, arena->pieces[index].box.center,
                     trig_direction(picture->spinner_angles[i]), rate);
    }
}

/* The drawing order of a match: fixed pieces, then bricks, then movers. */
static int layer_of(const Piece *piece) {
    return piece->spin != 0 || piece->period > 0 ? 2 : piece->hits > 0;
}

/* The piece's box is placed from the decal's centre. */
static void paint_offset(const PaintTarget *target, const void *subject) {
    PieceStyle piece = *(const PieceStyle *)subject;
    piece.box.center = vec2_add(piece.box.center, decal_center(target));
    piece_paint(target, &piece);
}

/* For a view of part of the court. Of a piece that is larger than the view, only what shows is
   painted, so the cost does not grow with the zoom. */
static void draw_close_up(Canvas *canvas, DecalBudget *budget, const PieceStyle *piece) {
    const Bounds view = viewport_visible(&canvas->view);
    const Vec2 size = vec2_sub(view.max, view.min);
    Box cover = piece->box;
    cover.radius += piece_style_margin(piece);
    const Bounds whole = box_bounds(&cover);
    const Bounds part = {{real_max(whole.min.x, view.min.x), real_max(whole.min.y, view.min.y)},
                         {real_min(whole.max.x, view.max.x), real_min(whole.max.y, view.max.y)}};
    if (part.min.x >= part.max.x || part.min.y >= part.max.y)
        return;
    const bool is_large = whole.max.x - whole.min.x > size.x || whole.max.y - whole.min.y > size.y;
    const Bounds painted = is_large ? part : whole;
    const Vec2 reach = vec2_scale(vec2_sub(painted.max, painted.min), 0.5);
    const Vec2 center = vec2_add(painted.min, reach);
    PieceStyle moved = *piece;
    moved.box.center = is_large ? vec2_sub(piece->box.center, center) : vec2(0, 0);
    const Vec2 cut[] = {moved.box.center, is_large ? reach : vec2(0, 0)};
    const uint64_t key = sprite_key(piece_style_key('z', piece), cut, sizeof cut);
    const double views = 4 * reach.x * reach.y / (size.x * size.y);
    if (reserve_decal(budget, key, views / CLOSE_UP_VIEWS * AREA_LIMIT))
        decal_draw(canvas, &(Decal){{key, paint_offset, &moved}, reach, piece->color}, center, 0);
    else
        draw_flat(canvas, piece, piece->box);
}

void pieces_draw_at_rest(Canvas *canvas, const Arena *arena, const bool flat[PIECE_LIMIT],
                         bool is_close_up) {
    DecalBudget budget = {0};
    for (int layer = 0; layer <= 2; layer++) {
        for (int i = 0; i < arena->piece_count; i++) {
            const Piece *piece = &arena->pieces[i];
            if (layer_of(piece) != layer || piece->kind == PIECE_WALL ||
                piece->kind == PIECE_GROUND)
                continue;
            const PieceStyle style = style_of(canvas, arena, i, piece->hits);
            if (flat[i])
                draw_flat(canvas, &style, style.box);
            else if (is_close_up)
                draw_close_up(canvas, &budget, &style);
            else
                draw_piece(canvas, &budget, &style, false, 0);
        }
    }
}
