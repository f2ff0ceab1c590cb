#include "view/court/piece_paint.h"

#include "view/draw/cache.h"

static const double RIM = 5;
static const double WIDE = 15; /* half the thickness from which a piece is a rim, and not a glare */

static double thickness_of(const Box *box) {
    return real_min(box->half.x, box->half.y) + box->radius;
}

Box piece_paint_box(const Piece *piece) {
    Box box = piece->box;
    box.radius += real_max(RIM / 2 - thickness_of(&box), 0);
    return box;
}

static Box shrunk(Box box, double by) {
    const double inset = real_max(by - box.radius, 0);
    box.radius = real_max(box.radius - by, 0);
    box.half = vec2_sub(box.half, vec2(inset, inset));
    return box;
}

Color piece_paint_color(const Theme *theme, const Look *look, const Piece *piece) {
    if (piece->kind == PIECE_GROUND)
        return look->ground;
    return piece->is_net ? theme->net : look->obstacle;
}

void piece_paint(const Sheet *sheet, const Look *look, const Piece *piece) {
    const Box box = piece_paint_box(piece);
    const Color color = piece_paint_color(sheet->theme, look, piece);
    const bool glows = !piece->is_net && piece->kind != PIECE_GROUND;
    brush_box(sheet, box, (Paint){.color = color, .glow = glows ? PIECE_GLOW : 0});
    if (thickness_of(&box) > WIDE && !sheet->theme->arcade) {
        brush_box(sheet, shrunk(box, RIM), (Paint){.color = color_mix(look->floor, color, 0.25)});
        if (piece->kind == PIECE_CIRCLE)
            brush_ring(sheet, box.center, box.radius * 0.4, RIM * 0.6, color);
    }
}

uint64_t piece_paint_key(uint64_t key, const Piece *piece) {
    const Box *box = &piece->box;
    const float measures[] = {(float)box->half.x, (float)box->half.y, (float)box->axis.x,
                              (float)box->axis.y, (float)box->radius, (float)piece->kind,
                              piece->is_net};
    return cache_key(key, measures, sizeof measures);
}
