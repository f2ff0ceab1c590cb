/* The "Fair?" screen. Two bots play many matches in the workshop's arena, a little in each frame,
   and the screen shows the totals so far. Opening it again resumes the test, unless the arena has
   changed. */
#include "app/common/menu.h"
#include "app/workshop/workshop.h"
#include "record/series.h"
#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const Vec2 CARD_SIZE = {460, 340};
static const double PADDING = 14;

static const double SLICE = 0.011; /* seconds of play per frame, which leaves time to draw */
enum { UNTIMED_STEPS = 50 };       /* calls per frame when the budget has no clock */
enum { POINTS = 11, MIN_MATCHES = 20 };

typedef struct {
    Context *context;
    Fairness fairness;
} WorkshopFairScreen;

/* Uses the user's rules, except those that would favour a side or keep a match from ending. */
static void enter(void *self) {
    WorkshopFairScreen *screen = self;
    const Options *options = screen->context->options->values;
    Toolbar *bar = &screen->context->workshop->toolbar;
    const Draft *draft = &screen->context->workshop->editor.draft;
    Rules rules = options_rules(options);
    rules.points = rules.points > 0 ? SDL_min(rules.points, POINTS) : POINTS;
    rules.paddle_size[0] = rules.paddle_size[1] = options->rules.paddle_size;
    rules.closed = rules.naive = false;
    if (!toolbar_fair_result(bar))
        fairness_begin(&screen->fairness, &draft->arena, &rules);
    bar->fair_result = &screen->fairness.series;
    bar->fair_revision = draft->revision;
}

static Action update(void *self, double seconds) {
    WorkshopFairScreen *screen = self;
    Fairness *fairness = &screen->fairness;
    FrameBudget slice = {screen->context->budget->clock, .seconds = SLICE};
    const bool was_done = fairness_is_done(fairness);
    (void)seconds;
    for (int i = 0;
         !fairness_is_done(fairness) && (slice.clock ? budget_allows(&slice) : i < UNTIMED_STEPS);
         i++)
        fairness_advance(fairness);
    return redraw_if(!was_done);
}

static Rect card_place(const Canvas *canvas) {
    return rect_limit_size(panel_content_area(canvas), CARD_SIZE);
}

static const char *verdict(const Fairness *fairness) {
    const Series *series = &fairness->series;
    if (series->matches < MIN_MATCHES)
        return tr("Too early to tell");
    if (2 * series->unfinished > series->matches)
        return tr("Matches do not end");
    if (series_is_lopsided(series))
        return series->wins[0] > series->wins[1] ? tr("It favours the left")
                                                 : tr("It favours the right");
    return fairness_is_done(fairness) ? tr("Fair, give or take luck") : tr("Fair so far");
}

static void list(void *self, Menu *menu) {
    const WorkshopFairScreen *screen = self;
    Rect room = rect_inset(card_place(menu->canvas), PADDING);
    menu->heading = verdict(&screen->fairness);
    menu->heading_place = rect_cut_top(&room, TOUCH_SIZE);
    menu_add(menu, rect_cut_bottom(&room, TOUCH_SIZE),
             (MenuItem){fairness_is_done(&screen->fairness) ? tr("Done") : tr("Stop"),
                        .accent = ACCENT_MAIN, .action = ACTION_BACK});
}

/* Each side's bar grows from its own end, so the gap between them shows the matches left to
   play. */
static void draw_wins(Canvas *canvas, const Series *series, Rect place) {
    const Theme *theme = canvas->theme;
    const Rect track = rect_cut_bottom(&place, 12);
    char text[NUMBER_SIZE];
    shape_round_rect(canvas, track, 3, panel_color(theme, theme->text, 0.2));
    const char *wins = tr_in("between two counts", "wins");
    transcript_begin(
        canvas,
        tr_format("%s: %d \xE2\x80\x93 %d", wins, (int)series->wins[0], (int)series->wins[1]).text);
    for (int side = 0; side < SIDES; side++) {
        const double width = rect_width(track) * (double)series->wins[side] / FAIRNESS_MATCHES;
        Rect rest = track;
        shape_round_rect(canvas, (side == 0 ? rect_cut_left : rect_cut_right)(&rest, width - 1), 3,
                         theme->sides[side]);
        (void)snprintf(text, sizeof text, "%d", (int)series->wins[side]);
        label_draw(canvas, text, rect_cell(place, 3, 1, 2 * side),
                   (TextStyle){36, theme->sides[side], side == 0 ? ALIGN_LEFT : ALIGN_RIGHT, 0});
    }
    label_draw(canvas, wins, rect_cell(place, 3, 1, 1),
               (TextStyle){17, theme->muted, ALIGN_CENTER, 0});
    transcript_end(canvas);
}

static void draw_statistic(Canvas *canvas, const char *value, const char *name, Rect place) {
    place = rect_limit_size(place, vec2(HUGE_VAL, 48));
    transcript_begin(canvas, tr_format("%s: %s", name, value).text);
    label_draw(canvas, value, rect_cut_top(&place, 24),
               (TextStyle){25, canvas->theme->text, ALIGN_CENTER, 0});
    label_draw(canvas, name, place, (TextStyle){SMALL_TEXT, canvas->theme->muted, ALIGN_CENTER, 0});
    transcript_end(canvas);
}

static void draw(void *self, Canvas *canvas) {
    const WorkshopFairScreen *screen = self;
    const Series *series = &screen->fairness.series;
    const double points = real_max((double)series->points, 1);
    Rect room = rect_inset(card_place(canvas), PADDING);
    panel_draw_wallpaper(canvas);
    panel_draw_card(canvas, card_place(canvas), canvas->theme->line);
    rect_cut_top(&room, TOUCH_SIZE - GAP);
    rect_cut_bottom(&room, TOUCH_SIZE);
    const Phrase progress =
        tr_format("%d of %d matches between normal bots", (int)series->matches, FAIRNESS_MATCHES);
    label_draw(canvas, progress.text, rect_cut_top(&room, 20),
               (TextStyle){SMALL_TEXT, canvas->theme->muted, ALIGN_CENTER, 0});
    draw_wins(canvas, series, rect_cut_top(&room, rect_height(room) * 0.45));
    const int count = series->unfinished > 0 ? 3 : 2;
    draw_statistic(canvas, tr_format("%.1f", (double)series->paddle_hits / points).text,
                   tr("hits a point"), rect_cell(room, count, 1, 0));
    draw_statistic(canvas, tr_format("%.0f%%", 100 * (double)series->own_goals / points).text,
                   tr("own goals"), rect_cell(room, count, 1, 1));
    if (series->unfinished > 0)
        draw_statistic(canvas, tr_format("%d", (int)series->unfinished).text, tr("unfinished"),
                       rect_cell(room, count, 1, 2));
}

const Screen WORKSHOP_FAIR_SCREEN = {
    sizeof(WorkshopFairScreen), .on_back = ACTION_BACK, .enter = enter,
    .update = update,           .list = list,           .draw = draw};
