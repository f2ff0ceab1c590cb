/* The practice ball before a stage: a gauge shows whether each swing was early or late. It is no
   match, so it is neither scored, recorded nor traced. */
#include "app/common/screen.h"
#include "app/match/control_hints.h"
#include "app/match/playback.h"
#include "game/practice.h"
#include "game/tour.h"
#include "view/court/court.h"
#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/floor_text.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/widget.h"

typedef struct {
    Context *context;
    Playback playback;
    Practice practice;
    Hints hints;
} PracticeScreen;

enum { ENOUGH_CATCHES = 3 };

static const double BUTTON_WIDTH = 120;
static const double GAUGE_REACH = 0.35; /* seconds from its middle to each end */
static const uint32_t CAUGHT_COLOR = 0x74F5A0;

static const struct {
    const char *word; /* NULL where a time is shown */
    const char *advice;
} VERDICTS[] = {
    [VERDICT_NONE] = {TR_MARK("Practice"),
                      TR_MARK("Swing just as the ball reaches your paddle. Nothing is scored")},
    [VERDICT_CAUGHT] = {TR_MARK("Caught"), TR_MARK("While you hold the ball, move to aim it")},
    [VERDICT_EARLY] = {NULL, TR_MARK("Wait until the ball is almost at your paddle")},
    [VERDICT_LATE] = {NULL, TR_MARK("Swing a moment before the ball reaches your paddle")},
    [VERDICT_NO_SWING] = {TR_MARK("No swing"),
                          TR_MARK("Swing just as the ball reaches your paddle")},
    [VERDICT_MISSED] = {TR_MARK("Missed"),
                        TR_MARK("Move your paddle into the ball's way, and then swing")},
};

static void enter(void *self) {
    PracticeScreen *screen = self;
    Controls *controls = screen->context->controls;
    Playback *playback = &screen->playback;
    arena_init(&playback->arena, mode_at(MODE_PONG));
    MatchSetup setup = practice_setup(&playback->arena, 1);
    options_add_assists(screen->context->options->values, &setup.rules);
    playback_start(playback, setup, screen->context->sound);
    screen->practice =
        (Practice){.swing_seconds = swing_seconds(setup.rules.wide_swing, TOUR_HUMAN)};
    controls_attach(controls, &playback->session);
    session_add_observer(&playback->session, practice_observer(&screen->practice));
    session_add_observer(&playback->session, hints_start(&screen->hints, controls));
    session_add_observer(&playback->session, controls_rumble_observer(controls));
    session_add_observer(&playback->session, controls_observer(controls));
    controls_leave_menu(controls);
}

static PlayLayout layout_of(const PracticeScreen *screen) {
    return play_layout(screen->context->canvas, screen->playback.arena.mode);
}

/* The pause button's place, made wider; or with large text, that of a match's figures. */
static Rect button_place(const Canvas *canvas, const PlayLayout *layout) {
    if (canvas_has_large_text(canvas)) {
        const Vec2 end = {real_max(layout->figures.max.x, layout->pause.max.x),
                          layout->figures.max.y};
        return (Rect){{layout->figures.min.x, real_min(layout->figures.min.y, end.y - TOUCH_SIZE)},
                      end};
    }
    Rect place = rect_centered(rect_center(layout->pause), vec2(BUTTON_WIDTH, TOUCH_SIZE));
    if (layout->court.rotated) {
        place.max.x = layout->pause.max.x;
        place.min.x = place.max.x - BUTTON_WIDTH;
    }
    return place;
}

/* Space and a controller's A swing, so only Enter, Start and the button go on to the match. */
static Action command(void *self, Command command) {
    const PracticeScreen *screen = self;
    const Context *context = screen->context;
    const PlayLayout layout = layout_of(screen);
    const bool is_ready =
        command.type == COMMAND_PAUSE ||
        (command.type == COMMAND_ACCEPT &&
         (command.key == SDL_SCANCODE_RETURN || command.key == SDL_SCANCODE_KP_ENTER)) ||
        (command.type == COMMAND_PRESS &&
         rect_contains(button_place(context->canvas, &layout), command.at));
    if (is_ready && !command.repeat)
        return action_with(ACTION_END_PRACTICE, context->top->opened_by.value);
    return action_of(ACTION_NONE);
}

static Action update(void *self, double seconds) {
    PracticeScreen *screen = self;
    const double speed = screen->context->options->values->prefs.game_speed / 100;
    playback_advance(&screen->playback, seconds * speed, (AfterTick){0}, screen->context->budget);
    return action_of(ACTION_REDRAW);
}

/* A scale of time, with the part in which a swing catches in its middle, and a mark for the swing.
 */
static void draw_gauge(Canvas *canvas, const Practice *practice, Rect place, Color color) {
    const Theme *theme = canvas->theme;
    const TextStyle left = {SMALL_TEXT * canvas->text_scale, theme->muted, ALIGN_LEFT, 0};
    const TextStyle right = {SMALL_TEXT * canvas->text_scale, theme->muted, ALIGN_RIGHT, 0};
    const Rect bar = rect_cut_top(&place, 10);
    const double per_second = rect_width(bar) / (2 * GAUGE_REACH);
    const SwingVerdict verdict = practice->verdict;
    shape_round_rect(canvas, bar, 4,
                     theme->plain ? panel_color(theme, theme->text, 0.3) : theme->line);
    shape_fill(canvas, rect_limit_size(bar, vec2(practice->swing_seconds * per_second, HUGE_VAL)),
               theme->arcade ? theme->text : color_from_rgb(CAUGHT_COLOR));
    transcript_begin(canvas, "");
    label_draw(canvas, tr("too early"), place, left);
    label_draw(canvas, tr("too late"), place, right);
    transcript_end(canvas);
    if (verdict != VERDICT_CAUGHT && verdict != VERDICT_EARLY && verdict != VERDICT_LATE)
        return;
    const double shift = real_clamp(practice->lateness, -GAUGE_REACH, GAUGE_REACH) * per_second;
    const Rect mark = rect_centered(vec2_add(rect_center(bar), vec2(shift, 0)), vec2(6, 24));
    shape_fill(canvas, rect_inset(mark, -2), theme->background);
    shape_fill(canvas, mark, color);
}

/* Below the countdown on a rotated court, and otherwise above it. */
static Rect large_verdict_place(const Canvas *canvas, const PlayLayout *layout, double size) {
    const Rect area = layout->area;
    const Vec2 whole = {real_min(8 * size, rect_width(canvas->safe) - GAP),
                        size + 18 + floor_text_line(canvas)};
    const double top = layout->court.rotated ? rect_center(area).y + 2 * GAP : area.min.y;
    return rect_centered(vec2(rect_center(area).x, top + whole.y / 2), whole);
}

/* On the floor, in place of a score: under the ball, and clear of the speed of a smash. */
static void draw_verdict(Canvas *canvas, const Practice *practice, const PlayLayout *layout) {
    const Theme *theme = canvas->theme;
    const Rect area = layout->area;
    double size = real_clamp(round(rect_width(area) / 28), 22, 44);
    const double by = real_max(fabs(practice->lateness) - practice->swing_seconds / 2, 0.01);
    const bool is_off = practice->verdict == VERDICT_EARLY || practice->verdict == VERDICT_LATE;
    Color color = is_off ? theme->highlight : theme->text;
    if (practice->verdict == VERDICT_CAUGHT && !theme->arcade)
        color = color_from_rgb(CAUGHT_COLOR);
    const Phrase off = tr_format(practice->verdict == VERDICT_EARLY ? TR_MARK("Early by %.2f s")
                                                                    : TR_MARK("Late by %.2f s"),
                                 by);
    const Vec2 middle = layout->court.rotated ? vec2(0.5, 0.24) : vec2(0.27, 0.8);
    Rect place = rect_centered(
        vec2(area.min.x + middle.x * rect_width(area), area.min.y + middle.y * rect_height(area)),
        vec2(8 * size, size + 48));
    const char *verdict = is_off ? off.text : tr(VERDICTS[practice->verdict].word);
    if (canvas_has_large_text(canvas))
        place = large_verdict_place(canvas, layout, size * canvas->text_scale);
    size = label_size_for_width(canvas, verdict, size * canvas->text_scale, rect_width(place));
    label_draw(canvas, verdict, rect_cut_top(&place, size + GAP),
               (TextStyle){size, color, ALIGN_CENTER, 0});
    draw_gauge(canvas, practice, place, color);
}

static void draw_large_controls(const PracticeScreen *screen, Canvas *canvas,
                                const PlayLayout *layout, const Legend *hints, const Legend *next) {
    const Theme *theme = canvas->theme;
    const bool is_button = screen->context->controls->has_pointer;
    const bool is_main = is_button && screen->practice.catches >= ENOUGH_CATCHES;
    const TextBuffer key = legend_hint_words(&next->hints[0]);
    const char *words = is_button ? tr("Start match") : key.text;
    const Rect place = button_place(canvas, layout);
    const Rect area = layout->area;
    const double size = label_size_to_fit(canvas, words, SMALL_TEXT * canvas->text_scale,
                                          vec2_sub(place.max, place.min));
    Rect room = layout->lines[TOUR_HUMAN];
    room.min.y = area.min.y + rect_height(area) * (layout->court.rotated ? 0.75 : 0.4);
    room.max.y = layout->court.rotated ? area.max.y : layout->lesson.min.y;
    floor_text_draw_legend(canvas, hints, &room);
    if (is_button)
        widget_draw(
            canvas,
            &(Widget){WIDGET_BUTTON, place, "", .accent = is_main ? ACCENT_MAIN : ACCENT_NONE},
            false);
    label_draw_lines(canvas, words,
                     rect_limit_size(place, vec2(HUGE_VAL, label_height(canvas, words, size,
                                                                        rect_width(place)))),
                     (TextStyle){size, is_main ? theme->background : theme->text, ALIGN_CENTER, 0});
}

/* In portrait the way on is above the court, and in landscape it ends the footer. */
static void draw_controls(const PracticeScreen *screen, Canvas *canvas, const PlayLayout *layout) {
    const Controls *controls = screen->context->controls;
    const bool by_pad = controls->last_device == DEVICE_PAD;
    const Legend hints = hints_list(&screen->hints, canvas, &screen->playback.session.match, false)
                             .sides[TOUR_HUMAN];
    const Legend next =
        hints_for_key(by_pad ? UNTRANSLATED("Start") : tr("Enter"), tr("start the match"));
    Rect room = layout->footer;
    if (canvas_has_large_text(canvas)) {
        draw_large_controls(screen, canvas, layout, &hints, &next);
        return;
    }
    if (controls->has_pointer)
        widget_draw(canvas,
                    &(Widget){WIDGET_BUTTON, button_place(canvas, layout), tr("Start match"),
                              .accent = screen->practice.catches >= ENOUGH_CATCHES ? ACCENT_MAIN
                                                                                   : ACCENT_NONE},
                    false);
    if (!layout->court.rotated && controls->last_device != DEVICE_TOUCH)
        room.max.x = legend_draw_line(canvas, &next, room, true).min.x;
    else if (!controls->has_pointer)
        legend_draw_line(canvas, &next, layout->lines[TOUR_OPPONENT], false);
    legend_draw_line(canvas, &hints, room, false);
}

static void draw(void *self, Canvas *canvas) {
    const PracticeScreen *screen = self;
    const Practice *practice = &screen->practice;
    const Scene *scene = &screen->playback.scene;
    canvas->margins = MARGINS_FOR_HINTS_AND_LESSONS;
    const PlayLayout layout = layout_of(screen);
    HudLesson lesson = {tr(VERDICTS[practice->verdict].advice), canvas->theme->text};
    if (practice->verdict == VERDICT_CAUGHT && practice->catches >= ENOUGH_CATCHES)
        lesson.text = tr("You have it. Start the match when you are ready");
    canvas_set_view(canvas, layout.court);
    court_draw_floor(canvas, scene);
    canvas_set_view(canvas, canvas->window_view);
    hud_draw_lesson(canvas, layout.lesson, lesson);
    draw_verdict(canvas, practice, &layout);
    draw_controls(screen, canvas, &layout);
    canvas_set_view(canvas, layout.court);
    court_draw_play(canvas, scene);
    canvas_set_view(canvas, canvas->window_view);
    hud_announce(canvas, scene);
}

const Screen PRACTICE_SCREEN = {sizeof(PracticeScreen), .on_back = ACTION_BACK, .enter = enter,
                                .update = update,       .draw = draw,           .command = command};
