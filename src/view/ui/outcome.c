#include "view/ui/outcome.h"

#include "view/draw/shapes.h"
#include "view/draw/text.h"
#include "view/draw/transcript.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double MAX_BAR_PITCH = 34;
static const double MAX_HEIGHT_PER_HIT = 14;
static const double BAR_GAP = 2;  /* between a bar and the axis */
static const double MIN_BAR = 10; /* the length for a point with no rally */
static const double CHART_MARGIN = 6;
static const double CHART_MIN_WIDTH = 240;

/* The part of `room` that the bars need. */
static Rect point_chart_place(const Scorecard *card, Rect room) {
    return rect_limit_size(
        room, vec2(real_max(MAX_BAR_PITCH * (card->count + 1), CHART_MIN_WIDTH), HUGE_VAL));
}

static double bar_pitch(const Scorecard *card, Rect place) {
    return real_min(rect_width(place) / (card->count + 1), MAX_BAR_PITCH);
}

/* The x of the bar for point 0, if there were one. */
static double chart_origin(const Scorecard *card, Rect place) {
    return rect_center(place).x - bar_pitch(card, place) * (card->count + 1) / 2;
}

int point_chart_find(const Scorecard *card, Rect place, Vec2 pointer) {
    return (int)real_clamp(round((pointer.x - chart_origin(card, place)) / bar_pitch(card, place)),
                           1, card->count);
}

static void point_chart_draw(Canvas *canvas, const Scorecard *card, Rect place, int chosen) {
    const Theme *theme = canvas->theme;
    const double pitch = bar_pitch(card, place);
    double longest[SIDES] = {0, 0};
    for (const ScoredPoint *point = card->points; point < card->points + card->count; point++)
        longest[point->winner] = real_max(longest[point->winner], (double)point->rally);
    const double spare = real_max(rect_height(place) - 2 * (MIN_BAR + BAR_GAP + CHART_MARGIN), 0);
    const double unit = real_min(spare / real_max(longest[0] + longest[1], 1), MAX_HEIGHT_PER_HIT);
    const Vec2 axis = vec2_add(rect_center(place), vec2(0, (longest[0] - longest[1]) * unit / 2));
    for (int i = 1; i <= card->count; i++) {
        const ScoredPoint point = card->points[i - 1];
        const double length = MIN_BAR + unit * (double)point.rally;
        const Vec2 center = {chart_origin(card, place) + i * pitch,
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

static const double ROOMY_HEIGHT = 340;   /* from this height up, the text is larger */
static const double ONE_LINE_WIDTH = 530; /* from this width up, the caption fits on one line */
static const double CAPTION_LINE = SMALL_TEXT * TEXT_LINE_HEIGHT;

static Phrase verdict_of(const Canvas *canvas, const Outcome *outcome) {
    const int winner = outcome->scene->picture.winner;
    if (outcome->verdict.text[0] != '\0')
        return outcome->verdict;
    if (outcome->is_bot[0] != outcome->is_bot[1] && !names_has_side(outcome->scene, winner))
        return outcome->is_bot[winner] ? tr_format("The computer wins") : tr_format("You win");
    return names_say_who_wins(canvas, outcome->scene);
}

/* The scorecard may hold only the latest points, so the score is counted back from the end. */
static Phrase describe_point(const Outcome *outcome) {
    const Scorecard *card = outcome->card;
    const PlayerPicture *players = outcome->scene->picture.players;
    char rally[NUMBER_SIZE];
    int score[SIDES] = {players[0].score, players[1].score};
    for (int i = outcome->chosen; i < card->count; i++)
        score[card->points[i].winner]--;
    return tr_format("Watch the point for %d \xE2\x80\x93 %d: a rally of %s", score[0], score[1],
                     text_amount((double)card->points[outcome->chosen - 1].rally, rally));
}

/* The caption has two parts: one above the other, or side by side if `place` is one line tall. */
static void draw_caption(Canvas *canvas, const Outcome *outcome, Rect place) {
    const Picture *picture = &outcome->scene->picture;
    const Theme *theme = canvas->theme;
    const bool two_lines = rect_height(place) > CAPTION_LINE + 1;
    char rally[NUMBER_SIZE];
    char speed[NUMBER_SIZE];
    const Phrase lead = outcome->chosen > 0 ? describe_point(outcome)
                        : outcome->can_choose
                            ? tr_format("Choose a bar to watch that point")
                            : tr_format("A bar for each point, as tall as its rally");
    TextBuffer stats;
    text_set(&stats, "%s" TEXT_DOT "%s",
             tr_format("Longest rally %s", text_amount((double)picture->longest_rally, rally)).text,
             tr_format("Top speed %s", text_amount(picture->top_speed, speed)).text);
    Rect first = place;
    first.max.y = place.min.y + CAPTION_LINE;
    place.min.y = place.max.y - CAPTION_LINE;
    label_draw(canvas, lead.text, first,
               (TextStyle){SMALL_TEXT, outcome->can_choose ? theme->text : theme->muted,
                           two_lines ? ALIGN_CENTER : ALIGN_LEFT, 0});
    label_draw(canvas, stats.text, place,
               (TextStyle){SMALL_TEXT, theme->muted, two_lines ? ALIGN_CENTER : ALIGN_RIGHT, 0});
}

static void draw_score(Canvas *canvas, const Picture *picture, Vec2 middle, double size) {
    for (int side = 0; side < SIDES; side++)
        text_draw_headline_number(
            canvas, picture->players[side].score,
            vec2(middle.x - size * 0.4 * side_facing(side), middle.y),
            (TextStyle){size, canvas->theme->sides[side], side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    shape_fill(canvas, rect_centered(middle, vec2(size * 0.3, size * 0.08)), canvas->theme->muted);
}

static Rect narrowed(Rect place, double width) {
    return rect_limit_size(place, vec2(width, HUGE_VAL));
}

static Rect cut_text(Canvas *canvas, const char *text, Rect *rest, double size) {
    if (*text == '\0')
        return (Rect){0};
    return narrowed(rect_cut_top(rest, label_height(canvas, text, size, rect_width(*rest))),
                    text_width(canvas, text, size) + size);
}

OutcomeLayout outcome_lay_out(Canvas *canvas, const Outcome *outcome, Rect place) {
    place =
        rect_limit_size(place, vec2(HUGE_VAL, outcome->is_endless ? ROOMY_HEIGHT : OUTCOME_HEIGHT));
    const double height = rect_height(place);
    const double width = rect_width(place);
    const bool has_stars = outcome->stars.rule.text[0] != '\0';
    const double headlines = height * (has_stars ? 0.8 : 1);
    const Rect verdict = rect_cut_top(&place, headlines * (outcome->is_endless ? 0.2 : 0.16));
    const Rect score = rect_cut_top(&place, headlines * (outcome->is_endless ? 0.42 : 0.24));
    OutcomeLayout layout = {
        .verdict_size = round(real_min(rect_height(verdict) * 0.8, width / 7)),
        .score_size =
            round(real_min(rect_height(score) * 0.9, width / (outcome->is_endless ? 2.4 : 3.6))),
        .size =
            height >= ROOMY_HEIGHT && (!has_stars || width >= ONE_LINE_WIDTH) ? 19 : SMALL_TEXT};
    const Phrase words = verdict_of(canvas, outcome);
    const double fit = (width - 2 * GAP) / text_width(canvas, words.text, layout.verdict_size);
    layout.verdict_size = real_max(floor(layout.verdict_size * real_min(fit, 1)), SMALL_TEXT);
    layout.texts[OUTCOME_VERDICT] =
        narrowed(verdict, text_width(canvas, words.text, layout.verdict_size) + GAP);
    layout.texts[OUTCOME_SCORE] = narrowed(score, 3.6 * layout.score_size);
    layout.texts[OUTCOME_SUBTITLE] = cut_text(canvas, outcome->subtitle.text, &place, layout.size);
    if (has_stars) {
        const Vec2 size = stars_goal_size(canvas, &outcome->stars, layout.size, width);
        layout.texts[OUTCOME_STARS] = narrowed(rect_cut_top(&place, size.y), size.x);
    }
    layout.texts[OUTCOME_HIGHLIGHT] =
        cut_text(canvas, outcome->highlight.text, &place, layout.size);
    if (outcome->is_endless)
        return layout;
    const bool one_line = width >= ONE_LINE_WIDTH && height < ROOMY_HEIGHT;
    place.max.y -= height >= ROOMY_HEIGHT ? GAP : 0;
    layout.texts[OUTCOME_CAPTION] =
        narrowed(rect_cut_bottom(&place, CAPTION_LINE * (one_line ? 1 : 2)),
                 one_line ? ONE_LINE_WIDTH : ONE_LINE_WIDTH * 0.6);
    layout.chart = point_chart_place(outcome->card, place);
    return layout;
}

void outcome_draw(Canvas *canvas, const Outcome *outcome, Rect place) {
    const OutcomeLayout layout = outcome_lay_out(canvas, outcome, place);
    const Theme *theme = canvas->theme;
    const Picture *picture = &outcome->scene->picture;
    const Vec2 middle = rect_center(layout.texts[OUTCOME_SCORE]);
    label_draw(canvas, verdict_of(canvas, outcome).text, layout.texts[OUTCOME_VERDICT],
               (TextStyle){layout.verdict_size,
                           theme->sides[outcome->is_endless ? 0 : picture->winner], ALIGN_CENTER,
                           layout.verdict_size / 3});
    transcript_mark_heading(canvas);
    const Phrase score = outcome->is_endless
                             ? tr_format("%lld", (long long)outcome->card->returns[0])
                             : names_say_score(canvas, outcome->scene);
    transcript_begin(canvas, score.text);
    /* The arcade theme's digits are not text. */
    transcript_note(canvas, score.text, layout.texts[OUTCOME_SCORE]);
    if (outcome->is_endless)
        text_draw_headline_number(canvas, (int)outcome->card->returns[0], middle,
                                  (TextStyle){layout.score_size, theme->text, ALIGN_CENTER, 0});
    else
        draw_score(canvas, picture, middle, layout.score_size);
    transcript_end(canvas);
    if (outcome->stars.rule.text[0] != '\0')
        stars_draw_goal(canvas, &outcome->stars, layout.texts[OUTCOME_STARS], layout.size);
    label_draw_lines(canvas, outcome->subtitle.text, layout.texts[OUTCOME_SUBTITLE],
                     (TextStyle){layout.size, theme->muted, ALIGN_CENTER, 0});
    label_draw_lines(canvas, outcome->highlight.text, layout.texts[OUTCOME_HIGHLIGHT],
                     (TextStyle){layout.size, theme->highlight, ALIGN_CENTER, 0});
    if (outcome->is_endless)
        return;
    point_chart_draw(canvas, outcome->card, layout.chart, outcome->chosen);
    draw_caption(canvas, outcome, layout.texts[OUTCOME_CAPTION]);
}
