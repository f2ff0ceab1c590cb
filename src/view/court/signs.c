#include "view/court/signs.h"

#include "game/pickups/table.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

Color court_pickup_color(const Theme *theme, PickupKind kind) {
    return theme->arcade ? theme->ball : color_from_rgb(pickup_at(kind)->icon.color);
}

void court_draw_pickup(Canvas *canvas, PickupKind kind, Vec2 center) {
    const PickupIcon *icon = &pickup_at(kind)->icon;
    const Color color = court_pickup_color(canvas->theme, kind);
    const Viewport view = canvas->view;
    canvas->view = viewport_upright(&view, center);
    const Box frame = shape_panel(canvas, center, vec2(PICKUP_ICON_SIZE, PICKUP_ICON_SIZE), 11);
    shape_box(canvas, frame, (Paint){.color = canvas->theme->edge});
    shape_box(canvas, frame, (Paint){.color = color, .glow = 14, .stroke = 3});
    for (const PickupStroke *stroke = icon->strokes; stroke < icon->strokes + PICKUP_ICON_STROKES;
         stroke++) {
        if (stroke->width > 0)
            shape_stroke(canvas, vec2_add(center, stroke->from), vec2_add(center, stroke->to),
                         stroke->width, color);
    }
    if (icon->text)
        text_draw(canvas, icon->text, center, (TextStyle){26, color, ALIGN_CENTER, 0});
    canvas->view = view;
}
