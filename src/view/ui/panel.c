#include "view/ui/panel.h"

#include "view/draw/canvas.h"
#include "view/draw/shapes.h"

static const double RIM = 2;

Rect panel_content_area(const Canvas *canvas) {
    const double side = real_min(rect_width(canvas->safe), rect_height(canvas->safe));
    return rect_inset(canvas->safe, real_clamp((side - 220) / 12, 6, 26));
}

static void paint_wallpaper(const PaintTarget *target, const void *subject) {
    (void)subject;
    brush_pool(target, target->theme->panel, target->theme->background, 0.45, vec2(0.5, 1));
}

void panel_draw_wallpaper(Canvas *canvas) {
    canvas_set_view(canvas, canvas->window_view);
    if (!canvas->is_excerpt)
        canvas_draw_background(canvas, (Painter){'w', paint_wallpaper, NULL});
}

void panel_draw_card(Canvas *canvas, Rect place, Color rim) {
    shape_round_rect(canvas, place, CORNER_RADIUS + RIM, rim);
    shape_round_rect(canvas, rect_inset(place, RIM), CORNER_RADIUS, canvas->theme->background);
}

Color panel_color(const Theme *theme, Color tint, double share) {
    return color_mix(theme->panel, tint, share);
}
