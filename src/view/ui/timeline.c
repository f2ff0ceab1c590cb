#include "view/ui/timeline.h"

#include "view/draw/shapes.h"
#include "view/ui/panel.h"

static const double KNOB_RADIUS = 7;
static const double BAR_HEIGHT = 4;
static const Vec2 MARK_SIZE = {3, 10};

static Vec2 position_at(Rect place, double share) {
    return vec2(place.min.x + KNOB_RADIUS + share * (rect_width(place) - 2 * KNOB_RADIUS),
                place.max.y - TIMELINE_HEIGHT / 2);
}

double timeline_share_at(Rect place, Vec2 point) {
    const double start = position_at(place, 0).x;
    return real_clamp((point.x - start) / (position_at(place, 1).x - start), 0, 1);
}

void timeline_draw_mark(Canvas *canvas, Rect place, double share, int side) {
    Vec2 middle = position_at(place, share);
    middle.y -= side_facing(side) * (BAR_HEIGHT + MARK_SIZE.y) / 2;
    shape_fill(canvas, rect_centered(middle, MARK_SIZE), theme_side(canvas->theme, side));
}

static void draw_bar(Canvas *canvas, Rect place, double share, Color color) {
    const Vec2 half = {0, BAR_HEIGHT / 2};
    shape_fill(
        canvas,
        (Rect){vec2_sub(position_at(place, 0), half), vec2_add(position_at(place, share), half)},
        color);
}

void timeline_draw(Canvas *canvas, Rect place, double share) {
    const Theme *theme = canvas->theme;
    draw_bar(canvas, place, 1, panel_color(theme, theme->text, 0.2));
    draw_bar(canvas, place, share, theme->highlight);
    shape_box(canvas, shape_dot(canvas, position_at(place, share), KNOB_RADIUS),
              (Paint){.color = theme->highlight});
}

const char *timeline_time_text(double seconds, char out[NUMBER_SIZE]) {
    const int whole = (int)real_clamp(seconds, 0, INT32_MAX);
    if (whole < 3600)
        (void)snprintf(out, NUMBER_SIZE, "%d:%02d", whole / 60, whole % 60);
    else
        (void)snprintf(out, NUMBER_SIZE, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    return out;
}
