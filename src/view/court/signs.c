#include "view/court/signs.h"

#include "game/pickups/table.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

Color sign_color(const Theme *theme, PickupKind kind) {
    return theme->arcade ? theme->ball : color_of(pickup_at(kind)->sign.color);
}

void sign_draw(Canvas *canvas, PickupKind kind, Vec2 center) {
    const Sign *sign = &pickup_at(kind)->sign;
    const Color color = sign_color(canvas->theme, kind);
    const View view = canvas->view;
    canvas->view = view_upright(&view, center);
    const Box frame = shape_panel(canvas, center, vec2(SIGN_SIZE, SIGN_SIZE), 11);
    shape_box(canvas, frame, (Paint){.color = canvas->theme->edge});
    shape_box(canvas, frame, (Paint){.color = color, .glow = 14, .stroke = 3});
    for (const Stroke *stroke = sign->strokes; stroke < sign->strokes + SIGN_STROKES; stroke++) {
        if (stroke->width > 0)
            shape_stroke(canvas, vec2_add(center, stroke->from), vec2_add(center, stroke->to),
                         stroke->width, color);
    }
    if (sign->text)
        text_draw(canvas, sign->text, center, (TextStyle){26, color, ALIGN_CENTER, 0});
    canvas->view = view;
}
