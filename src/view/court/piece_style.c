#include "view/court/piece_style.h"

#include "view/draw/sprite_cache.h"

static const double GLOW = 16;
static const double RIM = 5;
/* A thicker piece is drawn hollow, because a large bright area would glare. */
static const double HOLLOW_HALF_THICKNESS = 15;

static const double BRICK_RIM = 2.5;
static const double BRICK_ROUND = 5;
static const double NEUTRAL_BAND = 100; /* a brick this near the middle is neither player's */
enum { CRACK_LIMIT = 3, CRACK_BENDS = 3 };

static const double STUD = 6;
enum { MARK_LIMIT = 64 }; /* along one side or round one corner */

static double half_thickness(const Box *box) {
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
        return piece->bounce > 1 ? theme->highlight
                                 : theme_ink(theme, color_mix(theme->muted, look->floor, 0.15));
    if (piece->hits > 0 && fabs(x - COURT_WIDTH / 2) > NEUTRAL_BAND) /* dimmer than the player */
        return color_mix(theme->sides[side_at(x)], look->floor, theme->plain ? 0 : 0.22);
    return piece->is_net ? theme->net : look->obstacle;
}

/* A brick's fill is brighter the more hits it has left. It has cracks after the first hit. */
static void style_as_brick(PieceStyle *style, const Theme *theme, int hits, int hits_left) {
    static const double FILL_SHARES[] = {0, 0.3, 0.48, 0.64};
    const double round = real_min(BRICK_ROUND, half_thickness(&style->box) / 2);
    if (style->box.radius < round && !theme->arcade) {
        style->box = shrunk(style->box, round);
        style->box.radius = round;
    }
    style->fill = color_mix(theme->border, style->color, FILL_SHARES[SDL_min(hits_left, 3)]);
    style->rim = BRICK_RIM;
    style->glow = 0;
    style->has_ring = false;
    style->cracks = (CRACK_LIMIT * (hits - hits_left) + hits - 1) / hits;
}

PieceStyle piece_style_of(const Theme *theme, const ArenaLook *look, const Piece *piece,
                          int hits_left) {
    PieceStyle style = {.box = piece->box,
                        .color = color_of_piece(theme, look, piece),
                        .has_spikes = piece->bounce > 1,
                        .has_studs = piece->bounce > 0 && piece->bounce < 1};
    style.hollow = half_thickness(&style.box) > HOLLOW_HALF_THICKNESS && !theme->arcade;
    style.box.radius += real_max(RIM / 2 - half_thickness(&style.box), 0);
    style.fill = style.hollow ? color_mix(look->floor, style.color, 0.25) : style.color;
    style.glow = piece->is_net || piece->kind == PIECE_GROUND || style.has_studs ? 0 : GLOW;
    style.has_ring = style.hollow && piece->kind == PIECE_CIRCLE && !style.has_studs;
    style.rim = RIM;
    if (piece->hits > 0)
        style_as_brick(&style, theme, piece->hits, hits_left);
    return style;
}

static void paint_mark(const PaintTarget *target, const PieceStyle *piece, Vec2 at, Vec2 outward) {
    const Vec2 root = vec2_step(at, outward, -2);
    if (piece->has_studs)
        brush_box(target, box_disc(root, STUD), (Paint){.color = piece->color});
    else
        brush_wedge(target, root, vec2_step(at, outward, PIECE_MARK_HEIGHT), PIECE_MARK_HEIGHT,
                    piece->color);
}

static int marks_in(double length) {
    return (int)real_min(round(length / PIECE_MARK_SPACING), MARK_LIMIT);
}

/* Spaces the marks evenly round each corner, and along the side that follows it. */
static void paint_marks(const PaintTarget *target, const PieceStyle *piece) {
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
            paint_mark(target, piece, vec2_step(from, heading, box->radius), heading);
        }
        outward = vec2_perp(outward);
        for (int i = 0; i < along_side; i++)
            paint_mark(
                target, piece,
                vec2_step(vec2_step(from, side, (i + 0.5) / along_side), outward, box->radius),
                outward);
    }
}

/* Each crack zigzags from the middle to the edge. */
static void paint_cracks(const PaintTarget *target, const PieceStyle *piece) {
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
            brush_line(target, last, next, BRICK_RIM,
                       color_mix(piece->color, target->theme->ball, 0.35));
            last = next;
        }
    }
}

void piece_paint(const PaintTarget *target, const PieceStyle *piece) {
    const Box *box = &piece->box;
    const Bounds bounds = box_bounds(box);
    const double margin = piece_style_margin(piece);
    if (!brush_rows_visible(target, bounds.min.y - margin, bounds.max.y + margin))
        return;
    brush_box(target, *box, (Paint){.color = piece->color, .glow = piece->glow});
    if (piece->has_spikes || piece->has_studs)
        paint_marks(target, piece);
    if (half_thickness(box) > piece->rim)
        brush_box(target, shrunk(*box, piece->rim), (Paint){.color = piece->fill});
    if (piece->has_ring)
        brush_ring(target, box->center, box->radius * 0.4, RIM * 0.6, piece->color);
    paint_cracks(target, piece);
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
