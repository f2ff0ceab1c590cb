#include "view/court/pieces.h"

#include "view/court/looks/table.h"
#include "view/court/piece_paint.h"
#include "view/draw/decal.h"
#include "view/draw/shapes.h"

/* A decal costs as much as the area that it sweeps. Pieces get this many square units between them;
   one that does not fit is drawn flat. */
static const double DECAL_AREA = COURT_WIDTH * COURT_HEIGHT;

typedef struct {
    LookId look;
    Piece piece;
} Subject;

static void paint_centered(const Sheet *sheet, const void *context) {
    const Subject *subject = context;
    Piece piece = subject->piece;
    piece.box.center = decal_center(sheet);
    piece_paint(sheet, look_in(sheet->theme, subject->look), &piece);
}

static Decal decal_of(const Theme *theme, const Subject *subject) {
    Box box = piece_paint_box(&subject->piece);
    box.center = vec2(0, 0);
    box.radius += PIECE_GLOW;
    const uint64_t key = cache_key('p', &subject->look, sizeof subject->look);
    return (Decal){{piece_paint_key(key, &subject->piece), paint_centered, subject},
                   box_bounds(&box).max,
                   piece_paint_color(theme, look_in(theme, subject->look), &subject->piece)};
}

void pieces_draw(Canvas *canvas, const Arena *arena, const Picture *picture) {
    double area_left = DECAL_AREA;
    for (int i = 0; i < arena->spinner_count; i++) {
        Subject subject = {arena->look, arena->pieces[arena->spinners[i]]};
        subject.piece.box.axis = vec2(1, 0);
        const Decal decal = decal_of(canvas->theme, &subject);
        Box box = piece_paint_box(&subject.piece);
        const double reach = box_reach(&box) + PIECE_GLOW;
        if (!shape_in_view(box.center, reach))
            continue;
        box.axis = trig_direction(picture->spinner_angles[i]);
        if (4 * reach * reach <= area_left) {
            area_left -= 4 * reach * reach;
            decal_draw_turning(canvas, &decal, box.center, picture->spinner_angles[i]);
        } else {
            shape_fill_box(canvas, box, decal.fringe);
        }
    }
}
