#include "view/ui/stars.h"

#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/label.h"

enum { STARS = 3, POINTS = 5 };

static const double ROW_WIDTH = 4.2; /* times the size of the text beside it */

/* A pentagram whose strokes are thick enough to fill its points, and a disc to fill its middle. */
static void draw_star(Canvas *canvas, Vec2 middle, double radius, Color color) {
    Vec2 tips[POINTS];
    for (int i = 0; i < POINTS; i++)
        tips[i] = vec2_step(middle, trig_direction(2 * PI * i / POINTS - PI / 2), 0.88 * radius);
    for (int i = 0; i < POINTS; i++)
        shape_stroke(canvas, tips[i], tips[(i + 2) % POINTS], 0.28 * radius, color);
    shape_box(canvas, box_upright(middle, vec2(0, 0), 0.48 * radius), (Paint){.color = color});
}

void stars_draw(Canvas *canvas, int earned, int assisted, Rect place) {
    const Theme *theme = canvas->theme;
    const double pitch = floor(real_min(rect_width(place) / STARS, rect_height(place)));
    const Phrase stars = tr_plural("%d of %d star", "%d of %d stars", STARS, earned, STARS);
    /* TRANSLATORS: %s is "2 of 3 stars" or the like. */
    const Phrase aided = tr_format("%s, %d with assists", stars.text, assisted);
    transcript_note(canvas, assisted > 0 ? aided.text : stars.text, place);
    for (int i = 0; i < STARS; i++) {
        const Vec2 middle = vec2_add(rect_center(place), vec2((i - 1) * pitch, 0));
        draw_star(canvas, middle, 0.47 * pitch,
                  i < earned ? theme->highlight : color_mix(theme->panel, theme->muted, 0.45));
        if (i < earned && i >= earned - assisted)
            draw_star(canvas, middle, 0.26 * pitch, theme->background);
    }
}

Vec2 stars_goal_size(Canvas *canvas, const StarGoal *goal, double text_size, double width) {
    const double row = ROW_WIDTH * text_size + GAP;
    const double rule =
        real_min(text_width(canvas, goal->rule.text, text_size) + text_size, width - row);
    return vec2(row + rule, label_height(canvas, goal->rule.text, text_size, rule));
}

void stars_draw_goal(Canvas *canvas, const StarGoal *goal, Rect place, double text_size) {
    place.max.y = place.min.y + stars_goal_size(canvas, goal, text_size, rect_width(place)).y;
    stars_draw(canvas, goal->earned, goal->assisted, rect_cut_left(&place, ROW_WIDTH * text_size));
    label_draw_lines(canvas, goal->rule.text, place,
                     (TextStyle){text_size, canvas->theme->text, ALIGN_LEFT, 0});
}
