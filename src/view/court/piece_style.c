#include "view/court/piece_style.h"

#include "view/draw/sprite_cache.h"

static const double GLOW = 16;
static const double RIM = 5;
static const double WIDE = 15; /* half the thickness from which a piece is a rim, and not a glare */

static const double BRICK_RIM = 2.5;
static const double BRICK_ROUND = 5;
static const double NEUTRAL_BAND = 100; /* a brick this near the middle is neither player's */
enum { CRACK_LIMIT = 3, CRACK_BENDS = 3 };

static const double STUD = 6;
enum { MARK_LIMIT = 64 }; /* along one side or round one corner */

static double thickness_of(const Box *box) {
    return real_min(box->half.x, box->half.y) + box->radius;
}

static Box shrunk(Box box, double by) {
    const double inset = real_max(by - box.radius, 0);
    box.radius = real_max(box.radius - by, 0);
    box.half = vec2_sub(box.half, vec2(inset, inset));
    return box;
}

static Color color_of_piece(const Theme *theme, const ArenaLook *look, const Piece *piece) {
    const double x = piece->box.center.x;
    if (piece->kind == PIECE_GROUND)
        return look->ground;
    if (piece->bounce != 0 && piece->bounce != 1)
        return piece->bounce > 1 ? theme->highlight : color_mix(theme->muted, look->floor, 0.15);
    if (piece->hits > 0 && fabs(x - COURT_WIDTH / 2) > NEUTRAL_BAND) /* dimmer than the player */
        return color_mix(theme->sides[side_at(x)], look->floor, theme->arcade ? 0 : 0.22);
    return piece->is_net ? theme->net : look->obstacle;
}

/* It is the fuller the more hits it can take, and cracked from the first. */
static void style_as_brick(PieceStyle *paint, const Theme *theme, int hits, int hits_left) {
    static const double FULLNESS[] = {0, 0.3, 0.48, 0.64};
    const double round = real_min(BRICK_ROUND, thickness_of(&paint->box) / 2);
    if (paint->box.radius < round && !theme->arcade) {
        paint->box = shrunk(paint->box, round);
        paint->box.radius = round;
    }
    paint->fill = color_mix(theme->border, paint->color, FULLNESS[SDL_min(hits_left, 3)]);
    paint->rim = BRICK_RIM;
    paint->glow = 0;
    paint->has_ring = false;
    paint->cracks = (CRACK_LIMIT * (hits - hits_left) + hits - 1) / hits;
}

PieceStyle piece_style_of(const Theme *theme, const ArenaLook *look, const Piece *piece,
                          int hits_left) {
    PieceStyle paint = {.box = piece->box,
                        .color = color_of_piece(theme, look, piece),
                        .has_spikes = piece->bounce > 1,
                        .has_studs = piece->bounce > 0 && piece->bounce < 1};
    paint.hollow = thickness_of(&paint.box) > WIDE && !theme->arcade;
    paint.box.radius += real_max(RIM / 2 - thickness_of(&paint.box), 0);
    paint.fill = paint.hollow ? color_mix(look->floor, paint.color, 0.25) : paint.color;
    paint.glow = piece->is_net || piece->kind == PIECE_GROUND || paint.has_studs ? 0 : GLOW;
    paint.has_ring = paint.hollow && piece->kind == PIECE_CIRCLE && !paint.has_studs;
    paint.rim = RIM;
    if (piece->hits > 0)
        style_as_brick(&paint, theme, piece->hits, hits_left);
    return paint;
}

static void paint_mark(const PaintTarget *sheet, const PieceStyle *piece, Vec2 at, Vec2 outward) {
    const Vec2 root = vec2_step(at, outward, -2);
    if (piece->has_studs)
        brush_box(sheet, box_disc(root, STUD), (Paint){.color = piece->color});
    else
        brush_wedge(sheet, root, vec2_step(at, outward, PIECE_MARK_HEIGHT), PIECE_MARK_HEIGHT,
                    piece->color);
}

static int marks_in(double length) {
    return (int)real_min(round(length / PIECE_MARK_SPACING), MARK_LIMIT);
}

/* Evenly round each corner, and along the side that follows it. */
static void paint_marks(const PaintTarget *sheet, const PieceStyle *piece) {
    const Box *box = &piece->box;
    const int round_corner = marks_in(box->radius * PI / 2);
    Vec2 outward = vec2_scale(box->axis, -1);
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 from = box_corner(box, corner);
        const Vec2 side = vec2_sub(box_corner(box, (corner + 1) % 4), from);
        const int along_side = marks_in(vec2_length(side));
        const int count = along_side + round_corner > 0 ? round_corner : 1;
        for (int i = 0; i < count; i++) {
            const Vec2 heading = vec2_rotate(outward, trig_direction((i + 0.5) / count * PI / 2));
            paint_mark(sheet, piece, vec2_step(from, heading, box->radius), heading);
        }
        outward = vec2_perp(outward);
        for (int i = 0; i < along_side; i++)
            paint_mark(
                sheet, piece,
                vec2_step(vec2_step(from, side, (i + 0.5) / along_side), outward, box->radius),
                outward);
    }
}

/* Each runs in a zigzag from the middle to the edge. */
static void paint_cracks(const PaintTarget *sheet, const PieceStyle *piece) {
    static const Vec2 PATHS[CRACK_LIMIT][2][CRACK_BENDS] = {
        {{{0.1, -0.35}, {0.6, -0.4}, {1, -0.75}}, {{-0.45, 0.1}, {-0.5, 0.45}, {-1, 0.6}}},
        {{{0.45, 0.25}, {0.25, 0.6}, {0.55, 1}}, {{-0.4, -0.3}, {-0.25, -0.65}, {-0.6, -1}}},
        {{{0.4, -0.05}, {0.7, 0.2}, {1, 0.1}}, {{-0.1, 0.45}, {-0.35, 0.7}, {-0.2, 1}}},
    };
    const Box *box = &piece->box;
    const double inscribed = box->radius * 0.7;
    const Vec2 half = {box->half.x + inscribed - 1, box->half.y + inscribed - 1};
    for (int i = 0; i < 2 * piece->cracks; i++) {
        Vec2 last = box->center;
        for (int bend = 0; bend < CRACK_BENDS; bend++) {
            const Vec2 share = PATHS[i / 2][i % 2][bend];
            const Vec2 next = vec2_add(
                box->center, vec2_rotate(vec2(share.x * half.x, share.y * half.y), box->axis));
            brush_line(sheet, last, next, BRICK_RIM,
                       color_mix(piece->color, sheet->theme->ball, 0.35));
            last = next;
        }
    }
}

void piece_paint(const PaintTarget *sheet, const PieceStyle *piece) {
    const Box *box = &piece->box;
    const Bounds bounds = box_bounds(box);
    const double margin = piece_style_margin(piece);
    if (!brush_rows_visible(sheet, bounds.min.y - margin, bounds.max.y + margin))
        return;
    brush_box(sheet, *box, (Paint){.color = piece->color, .glow = piece->glow});
    if (piece->has_spikes || piece->has_studs)
        paint_marks(sheet, piece);
    if (thickness_of(box) > piece->rim)
        brush_box(sheet, shrunk(*box, piece->rim), (Paint){.color = piece->fill});
    if (piece->has_ring)
        brush_ring(sheet, box->center, box->radius * 0.4, RIM * 0.6, piece->color);
    paint_cracks(sheet, piece);
}

double piece_style_margin(const PieceStyle *piece) {
    return real_max(piece->glow, piece->has_spikes || piece->has_studs ? PIECE_MARK_HEIGHT : 0);
}

uint64_t piece_style_key(uint64_t key, const PieceStyle *piece) {
    const Box *box = &piece->box;
    const float measures[] = {(float)box->half.x, (float)box->half.y, (float)box->axis.x,
                              (float)box->axis.y, (float)box->radius, (float)piece->glow,
                              (float)piece->rim};
    const Color colors[] = {piece->color, piece->fill};
    const uint8_t marks[] = {piece->has_ring, piece->has_spikes, piece->has_studs,
                             (uint8_t)piece->cracks};
    key = sprite_key(key, measures, sizeof measures);
    return sprite_key(sprite_key(key, colors, sizeof colors), marks, sizeof marks);
}
