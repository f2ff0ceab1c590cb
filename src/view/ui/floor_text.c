#include "view/ui/floor_text.h"

#include "view/draw/shapes.h"
#include "view/ui/label.h"

static const double OPACITY = 0.7;

double floor_text_line(const Canvas *canvas) {
    return SMALL_TEXT * canvas->text_scale * TEXT_LINE_HEIGHT;
}

static bool draw(Canvas *canvas, const char *text, Rect *room, double size, Color color) {
    const double height = label_height(canvas, text, size, rect_width(*room));
    if (height > rect_height(*room) + 0.5)
        return false;
    const Rect place = rect_cut_top(room, height);
    room->min.y -= GAP;
    shape_fill(canvas, rect_limit_size(place, vec2(text_width(canvas, text, size) + GAP, HUGE_VAL)),
               color_fade(canvas->theme->border, OPACITY));
    label_draw_lines(canvas, text, place, (TextStyle){size, color, ALIGN_CENTER, 0});
    return true;
}

bool floor_text_draw(Canvas *canvas, const char *text, Rect *room, Color color) {
    return draw(canvas, text, room, SMALL_TEXT * canvas->text_scale, color);
}

void floor_text_draw_legend(Canvas *canvas, const Legend *legend, Rect *room) {
    const Theme *theme = canvas->theme;
    const Color color = color_mix(
        legend->side == NOBODY ? theme->muted : theme->sides[legend->side], theme->text, 0.4);
    for (const Hint *hint = legend->hints; hint < legend->hints + legend->count; hint++)
        floor_text_draw(canvas, legend_hint_words(hint).text, room, color);
}

void floor_text_draw_fitted(Canvas *canvas, const char *text, Rect *room, double size,
                            Color color) {
    draw(canvas, text, room,
         label_size_to_fit(canvas, text, round(size * canvas->text_scale),
                           vec2_sub(room->max, room->min)),
         color);
}
