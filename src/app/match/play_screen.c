/* The screen on which the match is played. */

#include "app/match/match_card.h"
#include "net/spectator.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"
#include "view/ui/widget.h"

static const double RESULT_DELAY = 0.8; /* seconds to watch the winning goal */

/* A Tour stage's lesson shows until the person has this many points, or returns if it is
   endless. */
enum { LESSON_POINTS = 2, LESSON_RETURNS = 3 };

/* The pause button; or for the workshop's arena, Edit, which is as wide as its label needs. */
static Rect button_place(const Context *context) {
    const PlayLayout layout = play_layout(context->canvas, context->controls->arena->mode);
    Rect place = layout.pause;
    if (!context->current->workshop_arena)
        return place;
    const double more =
        real_max(text_width(context->canvas, tr("Edit"), SMALL_TEXT) + 2 * GAP - TOUCH_SIZE, 0);
    place.max.x = real_min(place.max.x + more / 2, context->canvas->safe.max.x - GAP);
    place.min.x = place.max.x - TOUCH_SIZE - more;
    return place;
}

static Action command(void *self, Command command) {
    const bool on_button =
        command.type == COMMAND_PRESS && rect_contains(button_place(self), command.at);
    if (command.repeat)
        return action_of(ACTION_NONE);
    if (command.type == COMMAND_ESCAPE || command.type == COMMAND_PAUSE || on_button)
        return action_of(ACTION_PAUSE);
    return action_of(command.type == COMMAND_REPLAY ? ACTION_REPLAY_LAST_POINT : ACTION_REDRAW);
}

static int resume_number(const CurrentMatch *current) {
    return (int)real_min(
        ceil(3 * (current->resume_in + current->playback.session.match.countdown) / RESUME_SECONDS),
        3);
}

static void count_down(const Context *context, double seconds) {
    const int before = resume_number(context->current);
    current_count_down(context->current, seconds, context->budget);
    if (resume_number(context->current) != before)
        sound_play(context->sound, context->current->resume_in > 0 ? SOUND_COUNTDOWN : SOUND_SERVE,
                   COURT_WIDTH / 2, 0);
    controls_forget_taps(context->controls);
}

static Action update(void *self, double seconds) {
    const Context *context = self;
    CurrentMatch *current = context->current;
    if (current->resume_in > 0) {
        count_down(context, seconds);
        return action_of(ACTION_REDRAW);
    }
    const bool replay_due = current->replay_in > 0 && current->replay_in <= seconds;
    current->replay_in = real_max(current->replay_in - seconds, 0);
    current_advance(current, seconds, context->budget);
    if (replay_due)
        return action_of(ACTION_REPLAY_LAST_POINT);
    if (current_is_over(current) && current->replay_in == 0 &&
        (current->playback.scene.since_end > RESULT_DELAY || current_run_is_over(current)))
        return action_of(ACTION_SHOW_RESULT);
    return action_of(ACTION_REDRAW);
}

static void draw_turn_hint(Canvas *canvas, const PlayLayout *layout) {
    Rect place = layout->pause;
    place.max.x = place.min.x;
    place.min.x = canvas->safe.min.x + GAP;
    label_draw(canvas, TURN_THE_PHONE, place,
               (TextStyle){17, canvas->theme->highlight, ALIGN_LEFT, 0});
}

static void draw_own_side(Canvas *canvas, const Scene *scene, const PlayLayout *layout, int side) {
    static const char *const texts[SIDES] = {TR_MARK("You are on the left"),
                                             TR_MARK("You are on the right")};
    hud_announce_text(canvas, scene,
                      tr(layout->court.rotated ? "You are at the bottom" : texts[side]),
                      canvas->theme->sides[side]);
}

/* The endless stage is played against the best run so far. */
static void add_stage(HudHints *hints, const Progress *progress, const Match *match,
                      const Theme *theme) {
    const int64_t returns = progress->card.returns[TOUR_HUMAN];
    hints->is_endless = progress->stage == STAGE_ENDLESS;
    hints->endless_score[TOUR_HUMAN] = (int)returns;
    hints->endless_score[TOUR_OPPONENT] =
        (int)real_min(progress->before.best[RECORD_ENDLESS], INT32_MAX);
    if (!hints->lesson.text &&
        (hints->is_endless ? returns < LESSON_RETURNS : match->score[TOUR_HUMAN] < LESSON_POINTS))
        hints->lesson = (HudLesson){tr(tour_stage(progress->stage)->lesson), theme->text};
}

/* While the workshop's arena is being tried, the pause key returns to the workshop. */
static Legend edit_hint(const Controls *controls) {
    Legend legend = {.side = NOBODY};
    hints_add_shortcut(&legend, controls, COMMAND_PAUSE);
    legend.hints[0].action = tr("edit");
    return legend;
}

static void draw(void *self, Canvas *canvas) {
    const Context *context = self;
    const CurrentMatch *current = context->current;
    const Scene *scene = &current->playback.scene;
    const Match *match = &current->playback.session.match;
    const PlayLayout layout = play_layout(canvas, scene->arena->mode);
    HudHints hints = hints_list(&current->hints, canvas, match,
                                current->has_point && match->phase == PHASE_COUNTDOWN &&
                                    !current_is_running_online(current));
    char rules[RULES_TEXT_SIZE];
    hints.lesson = lessons_current(&current->lessons, canvas->theme);
    if (current->progress.stage != NO_STAGE)
        add_stage(&hints, &current->progress, match, canvas->theme);
    if (current->workshop_arena && !context->controls->has_pointer)
        hints.pause = edit_hint(context->controls);
    hints.has_pause_button = context->controls->has_pointer &&
                             (!current->workshop_arena || canvas_has_large_text(canvas));
    hints.note = current->peer ? spectators_text(current->peer) : NULL;
    const bool shows_rules = current->skipped_briefing && match->next_serial == 0;
    const char *holdup = current_is_spectating(current) ? spectator_holdup(current->peer) : NULL;
    const bool shows_side =
        current->peer && !current_is_spectating(current) && match->next_serial == 0;
    const bool asks_to_turn =
        layout.needs_landscape && context->controls->last_device == DEVICE_TOUCH;
    hints.has_card = shows_rules || holdup || shows_side;
    if (asks_to_turn && canvas_has_large_text(canvas) && !hints.lesson.text)
        hints.lesson = (HudLesson){TURN_THE_PHONE, canvas->theme->highlight};
    current_draw(current, canvas, &hints);
    hud_announce(canvas, scene);
    if (current->resume_in > 0)
        hud_announce_countdown(canvas, scene, resume_number(current));
    if (shows_rules) {
        rules_text(match, scene->arena, rules);
        current_add_assists(current, canvas, rules);
        hud_announce_text(canvas, scene, rules, canvas->theme->line);
    }
    if (holdup)
        hud_announce_text(canvas, scene, tr(holdup), canvas->theme->line);
    else if (shows_side)
        draw_own_side(canvas, scene, &layout, current->peer->side);
    if (context->controls->has_pointer && !hints.has_pause_button)
        widget_draw(
            canvas,
            &(Widget){WIDGET_BUTTON, rect_inset(button_place(context), 1), .label = tr("Edit")},
            false);
    if (asks_to_turn && !canvas_has_large_text(canvas))
        draw_turn_hint(canvas, &layout);
}

const Screen PLAY_SCREEN = {.update = update, .draw = draw, .command = command};
