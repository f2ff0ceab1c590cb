#include "view/court/signs.h"

#include "view/draw/shapes.h"
#include "view/draw/text.h"

void sign_draw(Canvas *canvas, PickupKind kind, Vec2 center) {
    const Color color = canvas->theme->pickups[kind];
    const Box frame = shape_panel(canvas, center, vec2(SIGN_SIZE, SIGN_SIZE), 11);
    shape_box(canvas, frame, (Paint){.color = canvas->theme->edge});
    shape_box(canvas, frame, (Paint){.color = color, .glow = 14, .stroke = 3});
    if (kind == PICKUP_GROW) { /* an arrow that points both ways */
        shape_stroke(canvas, vec2_add(center, vec2(0, -12)), vec2_add(center, vec2(0, 12)), 3,
                     color);
        shape_chevron(canvas, vec2_add(center, vec2(0, -11)), vec2(0, -1), 8, color);
        shape_chevron(canvas, vec2_add(center, vec2(0, 11)), vec2(0, 1), 8, color);
    } else if (kind == PICKUP_SPLIT) {
        text_draw(canvas,
                  "\xC3\x97"
                  "2",
                  center, (TextStyle){26, color, ALIGN_CENTER, 0});
    } else { /* lightning */
        static const Vec2 zigzag[] = {{5, -14}, {-7, 2}, {7, -2}, {-5, 14}};
        for (int i = 0; i < 3; i++)
            shape_stroke(canvas, vec2_add(center, zigzag[i]), vec2_add(center, zigzag[i + 1]), 4,
                         color);
    }
}
