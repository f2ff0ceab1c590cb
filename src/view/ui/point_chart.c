#include "view/ui/point_chart.h"

#include "view/draw/shapes.h"
#include "view/ui/panel.h"

static const double BAR_PITCH = 34;  /* at the most */
static const double HIT_HEIGHT = 14; /* likewise */
static const double BAR_GAP = 2;     /* from the line */
static const double MIN_BAR = 10;    /* a point with no rally */
static const double CHART_MARGIN = 6;
static const double CHART_MIN_WIDTH = 240;

Rect point_chart_place(const Scorecard *card, Rect room) {
    return rect_limit_size(
        room, vec2(real_max(BAR_PITCH * (card->count + 1), CHART_MIN_WIDTH), HUGE_VAL));
}

static double pitch_of(const Scorecard *card, Rect place) {
    return real_min(rect_width(place) / (card->count + 1), BAR_PITCH);
}

/* Where a bar before the first would be. */
static double start_of(const Scorecard *card, Rect place) {
    return rect_center(place).x - pitch_of(card, place) * (card->count + 1) / 2;
}

int point_chart_find(const Scorecard *card, Rect place, Vec2 pointer) {
    return (int)real_clamp(round((pointer.x - start_of(card, place)) / pitch_of(card, place)), 1,
                           card->count);
}

void point_chart_draw(Canvas *canvas, const Scorecard *card, Rect place, int chosen) {
    const Theme *theme = canvas->theme;
    const double pitch = pitch_of(card, place);
    double longest[SIDES] = {0, 0};
    for (const ScoredPoint *point = card->points; point < card->points + card->count; point++)
        longest[point->winner] = real_max(longest[point->winner], (double)point->rally);
    const double spare = real_max(rect_height(place) - 2 * (MIN_BAR + BAR_GAP + CHART_MARGIN), 0);
    const double unit = real_min(spare / real_max(longest[0] + longest[1], 1), HIT_HEIGHT);
    const Vec2 axis = vec2_add(rect_center(place), vec2(0, (longest[0] - longest[1]) * unit / 2));
    for (int i = 1; i <= card->count; i++) {
        const ScoredPoint point = card->points[i - 1];
        const double length = MIN_BAR + unit * (double)point.rally;
        const Vec2 center = {start_of(card, place) + i * pitch,
                             axis.y - side_facing(point.winner) * (length / 2 + BAR_GAP)};
        if (i == chosen)
            shape_round_rect(canvas,
                             rect_centered(vec2(center.x, rect_center(place).y),
                                           vec2(pitch, rect_height(place) - 2 * CHART_MARGIN)),
                             pitch / 10, panel_color(theme, theme->text, 0.22));
        shape_round_rect(canvas, rect_centered(center, vec2(pitch * 0.7, length)),
                         real_min(pitch / 10, length / 2), theme->sides[point.winner]);
    }
    shape_fill(canvas, rect_centered(axis, vec2(rect_width(place) - 2 * CHART_MARGIN, 1)),
               theme->line);
}
