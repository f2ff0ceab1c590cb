#include "view/ui/outcome.h"

#include "view/draw/shapes.h"
#include "view/ui/headline.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"

#include <inttypes.h>

static const double ROOMY = 340;     /* a height from which the words are larger */
static const double BAR_PITCH = 34;  /* at the most */
static const double HIT_HEIGHT = 14; /* likewise */
static const double BAR_GAP = 2;     /* from the line */
static const double LEAST_BAR = 10;  /* a point with no rally */

static void draw_verdict(Canvas *canvas, const Outcome *outcome, Rect place) {
    const PlayLayout layout = play_layout(canvas, outcome->scene->arena->mode);
    const int winner = outcome->scene->picture.winner;
    char words[OUTCOME_TEXT_SIZE];
    if (outcome->verdict[0] != '\0')
        SDL_strlcpy(words, outcome->verdict, sizeof words);
    else if (outcome->is_bot[0] != outcome->is_bot[1])
        SDL_strlcpy(words, outcome->is_bot[winner] ? "The computer wins" : "You win", sizeof words);
    else
        (void)snprintf(words, sizeof words, "%s wins", play_layout_side_name(&layout, winner));
    const double size = round(real_min(rect_height(place) * 0.8, rect_width(place) / 7));
    label_draw(canvas, words, place,
               (TextStyle){size, canvas->theme->sides[outcome->is_run ? 0 : winner], ALIGN_CENTER,
                           size / 3});
}

static void draw_score(Canvas *canvas, const Picture *picture, Rect place) {
    const Vec2 middle = rect_middle(place);
    const double size = round(real_min(rect_height(place) * 0.9, rect_width(place) / 3.6));
    for (int side = 0; side < SIDES; side++)
        headline_number(
            canvas, picture->players[side].score,
            vec2(middle.x - size * 0.4 * side_facing(side), middle.y),
            (TextStyle){size, canvas->theme->sides[side], side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    shape_fill(canvas, rect_around(middle, vec2(size * 0.3, size * 0.08)), canvas->theme->quiet);
}

static void draw_run(Canvas *canvas, const Scorecard *card, Rect place) {
    const double size = round(real_min(rect_height(place) * 0.9, rect_width(place) / 2.4));
    headline_number(canvas, (int)card->returns[0], rect_middle(place),
                    (TextStyle){size, canvas->theme->text, ALIGN_CENTER, 0});
}

/* The left side's points stand on a line, and the right side's hang from it. */
static void draw_points(Canvas *canvas, const Scorecard *card, Rect place) {
    const double pitch = real_min(rect_width(place) / (card->count + 1), BAR_PITCH);
    double longest[SIDES] = {0, 0};
    for (const ScoredPoint *point = card->points; point < card->points + card->count; point++)
        longest[point->winner] = real_max(longest[point->winner], (double)point->rally);
    const double spare = real_max(rect_height(place) - 2 * (LEAST_BAR + BAR_GAP), 0);
    const double unit = real_min(spare / real_max(longest[0] + longest[1], 1), HIT_HEIGHT);
    const Vec2 axis = vec2_add(rect_middle(place), vec2(0, (longest[0] - longest[1]) * unit / 2));
    for (int i = 0; i < card->count; i++) {
        const ScoredPoint point = card->points[i];
        const double length = LEAST_BAR + unit * (double)point.rally;
        const Vec2 center = {axis.x + (i - (card->count - 1) / 2.0) * pitch,
                             axis.y - side_facing(point.winner) * (length / 2 + BAR_GAP)};
        shape_plate(canvas, rect_around(center, vec2(pitch * 0.7, length)),
                    real_min(pitch / 10, length / 2), canvas->theme->sides[point.winner]);
    }
    shape_fill(canvas, rect_around(axis, vec2(pitch * (card->count + 1), 1)), canvas->theme->line);
}

static void draw_words(Canvas *canvas, const char *words, Rect *rest, double size, Color color) {
    if (*words != '\0')
        label_draw_lines(canvas, words,
                         rect_cut_top(rest, label_height(canvas, words, size, rect_width(*rest))),
                         (TextStyle){size, color, ALIGN_CENTER, 0});
}

static void draw_chart(Canvas *canvas, const Outcome *outcome, Rect place) {
    const Picture *picture = &outcome->scene->picture;
    char speed[NUMBER_SIZE];
    char text[OUTCOME_TEXT_SIZE];
    (void)snprintf(text, sizeof text,
                   "A bar for each point, as tall as its rally%sLongest %" PRId64 TEXT_DOT
                   "Top speed %s",
                   rect_width(place) > 520 ? TEXT_DOT : "\n", picture->longest_rally,
                   hud_speed_text(picture->top_speed, speed));
    Rect caption =
        rect_cut_bottom(&place, label_height(canvas, text, SMALL_TEXT, rect_width(place)));
    draw_points(canvas, outcome->card, place);
    draw_words(canvas, text, &caption, SMALL_TEXT, canvas->theme->quiet);
}

void outcome_draw(Canvas *canvas, const Outcome *outcome, Rect place) {
    place = rect_at_most(place, vec2(HUGE_VAL, outcome->is_run ? ROOMY : OUTCOME_HEIGHT));
    const double height = rect_height(place);
    const double size = height >= ROOMY ? 19 : SMALL_TEXT;
    draw_verdict(canvas, outcome, rect_cut_top(&place, height * (outcome->is_run ? 0.2 : 0.16)));
    if (outcome->is_run)
        draw_run(canvas, outcome->card, rect_cut_top(&place, height * 0.42));
    else
        draw_score(canvas, &outcome->scene->picture, rect_cut_top(&place, height * 0.24));
    draw_words(canvas, outcome->standing, &place, size, canvas->theme->quiet);
    draw_words(canvas, outcome->news, &place, size, canvas->theme->highlight);
    if (!outcome->is_run)
        draw_chart(canvas, outcome, place);
}
