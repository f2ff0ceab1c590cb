#include "app/workshop/toolbar.h"

#include "app/common/menu.h"
#include "app/common/sharing.h"
#include "view/draw/shapes.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double WIDE_BAR = 620, SMALL_COURT = 560;
static const double KNOB_RADIUS = 8;

typedef enum {
    BAR_BALL,
    BAR_EXAMPLE,
    BAR_FAIR,
    BAR_FILE,
    BAR_SAVE,
    BAR_LINK,
    BAR_PLAY,
    BAR_LEAVE
} BarButton;

typedef struct {
    Rect speed, step, ball, example, fair;
    bool is_wide;
} BarLayout;

static BarLayout lay_out(Rect bar) {
    BarLayout places = {.is_wide = rect_width(bar) >= WIDE_BAR};
    if (rect_height(bar) > TOUCH_SIZE + GAP) {
        places.speed = rect_cut_top(&bar, TOUCH_SIZE);
        places.step = rect_cut_right(&places.speed, 120);
        places.ball = rect_cell(bar, 3, 1, 0);
        places.example = rect_cell(bar, 3, 1, 1);
        places.fair = rect_cell(bar, 3, 1, 2);
        return places;
    }
    places.fair = rect_cut_right(&bar, places.is_wide ? 76 : 60);
    places.example = rect_cut_right(&bar, places.is_wide ? 104 : 64);
    places.ball = rect_cut_right(&bar, 52);
    places.step = rect_cut_right(&bar, places.is_wide ? 164 : 120);
    places.speed = bar;
    return places;
}

static Action activate(void *self, int button) {
    Toolbar *bar = self;
    WorkshopDocument *document = bar->document;
    /* With keys, Ball starts steering. A pointer can drag the ball, so there Ball hides it. */
    if (button == BAR_BALL && !bar->uses_pointer) {
        test_ball_steer_next(bar->test_ball);
        return action_of(ACTION_REDRAW);
    }
    bar->test_ball->steered = PART_NONE;
    switch ((BarButton)button) {
    case BAR_BALL:
        bar->test_ball->is_hidden = !bar->test_ball->is_hidden;
        break;
    case BAR_EXAMPLE:
        return document_request(document, PENDING_NEXT_EXAMPLE);
    case BAR_FAIR:
        if (document_can_play(document))
            return action_with(ACTION_OPEN, SCREEN_WORKSHOP_FAIR);
        break;
    case BAR_FILE:
        return action_with(ACTION_OPEN, SCREEN_WORKSHOP_FILE);
    case BAR_SAVE:
        return document_save(document, SAVE_AS_USUAL);
    case BAR_LINK:
        document_copy_link(document);
        break;
    case BAR_PLAY:
        return document_play(document);
    case BAR_LEAVE:
        return document_request(document, PENDING_LEAVE);
    }
    return action_of(ACTION_REDRAW);
}

static void step_speed(void *test_ball, int direction) {
    test_ball_step_speed(test_ball, direction);
}

static void step_bounce(void *test_ball, int direction) {
    test_ball_step(test_ball, direction);
}

static void add_button(Toolbar *bar, Menu *menu, Rect place, MenuItem item) {
    item.owner = bar;
    item.decide = activate;
    if (workshop_has_room_for(place))
        menu_add(menu, place, item);
}

static Phrase format_step(const Experiment *experiment, bool is_wide) {
    const int count = experiment_step_count(experiment);
    const int step = experiment->skipped + experiment->step + 1;
    const char *more = experiment->test_case && count == PATH_BOUNCES ? "+" : "";
    if (experiment->uses_box)
        /* TRANSLATORS: a tick is one step of the simulation, of which a second has 240. */
        return tr_format("Tick %d", experiment->step);
    if (count == 0)
        return tr_format("No bounce");
    if (experiment->skipped > 0)
        return tr_format("%d / %d%s", step, experiment->skipped + count, more);
    /* TRANSLATORS: which of the test ball's bounces is shown. %s is a plus sign, or nothing. */
    return tr_format(is_wide ? TR_MARK("Bounce %d / %d%s") : TR_MARK("Step %d / %d%s"), step, count,
                     more);
}

const Series *toolbar_fair_result(const Toolbar *bar) {
    return bar->fair_revision == bar->test_ball->draft->revision ? bar->fair_result : NULL;
}

void toolbar_list(Toolbar *bar, Menu *menu, const WorkshopLayout *layout) {
    const BarLayout places = lay_out(layout->bar);
    const Series *series = toolbar_fair_result(bar);
    TestBall *test_ball = bar->test_ball;
    const char *next =
        rect_width(places.example) > 90 ? tr("Next lesson") : tr_in("lesson", "Next");
    const Phrase step = format_step(test_ball_experiment(test_ball), places.is_wide);
    const bool has_result = series && series->matches > 0;
    if (has_result)
        (void)snprintf(bar->fair_label, sizeof bar->fair_label, "%d : %d", (int)series->wins[0],
                       (int)series->wins[1]);
    menu_add(
        menu, places.speed,
        (MenuItem){tr("Speed"), .kind = WIDGET_BARE, .adjust = step_speed, .owner = test_ball});
    menu_add(menu, places.step,
             (MenuItem){tr("Step"), step.text, .kind = WIDGET_STEPPER, .adjust = step_bounce,
                        .owner = test_ball});
    add_button(bar, menu, places.ball,
               (MenuItem){test_ball->steered == PART_HEADING ? tr("Aim") : tr("Ball"),
                          .id = BAR_BALL, .chosen = !test_ball->is_hidden});
    add_button(bar, menu, places.example,
               (MenuItem){tr("Lessons"), test_ball->has_example ? next : tr("Lessons"),
                          .kind = WIDGET_STEPPER, .id = BAR_EXAMPLE});
    add_button(bar, menu, places.fair,
               (MenuItem){has_result ? bar->fair_label : tr("Fair?"), .id = BAR_FAIR});
}

void toolbar_list_file_buttons(Toolbar *bar, Menu *menu, const WorkshopLayout *layout) {
    add_button(bar, menu, layout->back, (MenuItem){tr("Back"), .id = BAR_LEAVE});
    add_button(bar, menu, layout->file, (MenuItem){tr("File"), .id = BAR_FILE});
    add_button(
        bar, menu, layout->save,
        (MenuItem){tr_in("a narrow button", "Save"), .id = BAR_SAVE,
                   .accent = document_has_unsaved(bar->document) ? ACCENT_RIGHT : ACCENT_NONE});
    add_button(bar, menu, layout->link, (MenuItem){sharing_link_label(), .id = BAR_LINK});
    add_button(bar, menu, layout->play,
               (MenuItem){tr("Play"), .id = BAR_PLAY, .accent = ACCENT_MAIN});
}

static Rect slider_track(Rect place) {
    const double y = place.max.y - KNOB_RADIUS - 5;
    return (Rect){{place.min.x + KNOB_RADIUS + 4, y - 2}, {place.max.x - KNOB_RADIUS - 4, y + 2}};
}

static bool drag_slider(Toolbar *bar, Command command, Rect place) {
    const Rect track = slider_track(place);
    const bool was_sliding = bar->is_sliding;
    if (command.type == COMMAND_PRESS)
        bar->is_sliding = rect_contains(place, command.at);
    else if (command.type == COMMAND_POINT || command.type == COMMAND_CLICK)
        bar->is_sliding &= command.drags;
    else
        return false;
    if (bar->is_sliding)
        test_ball_set_speed_fraction(bar->test_ball,
                                     (command.at.x - track.min.x) / rect_width(track));
    return bar->is_sliding || (was_sliding && command.type == COMMAND_CLICK);
}

static Action handle_key(Toolbar *bar, Command command) {
    static const struct {
        char letter;
        bool ctrl;
        BarButton button;
    } KEYS[] = {{'s', true, BAR_SAVE},
                {'p', false, BAR_PLAY},
                {'f', false, BAR_FAIR},
                {'l', false, BAR_EXAMPLE}};
    const bool is_start = command.device == DEVICE_PAD && command.type == COMMAND_PAUSE;
    if (command.is_play_control && !command.ctrl &&
        !is_start) /* a player's keys act as arrows here */
        return action_of(ACTION_NONE);
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++) {
        if ((command.letter == KEYS[i].letter && command.ctrl == KEYS[i].ctrl) ||
            (is_start && KEYS[i].button == BAR_PLAY))
            return command.repeat ? action_of(ACTION_REDRAW) : activate(bar, (int)KEYS[i].button);
    }
    if (command.letter == 'b' && !command.ctrl && !command.repeat)
        bar->test_ball->is_hidden = !bar->test_ball->is_hidden;
    if (command.type == COMMAND_STEP && !command.ctrl)
        test_ball_step(bar->test_ball, command.shift ? -1 : 1);
    return redraw_if(command.type == COMMAND_STEP);
}

Action toolbar_command(Toolbar *bar, Command command, const Canvas *canvas,
                       const WorkshopLayout *layout) {
    const Viewport view = camera_view(bar->document->camera, canvas);
    const bool places_piece = command.type == COMMAND_PRESS && bar->document->editor->has_tool;
    bar->uses_pointer = command.device == DEVICE_MOUSE || command.device == DEVICE_TOUCH;
    bar->test_ball->is_in_use &= command.type == COMMAND_POINT || command.type == COMMAND_CLICK;
    const Action action = handle_key(bar, command);
    if (action.type != ACTION_NONE)
        return action;
    return redraw_if(
        drag_slider(bar, command, lay_out(layout->bar).speed) ||
        (!places_piece && test_ball_command(bar->test_ball, command, &view, &canvas->window_view)));
}

/* The full diagram is for studying the ball. It gives way to editing, especially on a small court,
   where its labels would hide the selected piece. */
static bool wants_detail(const Toolbar *bar, const Canvas *canvas) {
    const Editor *editor = bar->document->editor;
    const bool is_small =
        COURT_WIDTH * canvas->view.scale < SMALL_COURT * canvas->window_view.scale;
    return bar->test_ball->is_in_use || (test_ball_is_of_interest(bar->test_ball) &&
                                         !editor->has_tool && !(is_small && editor->selected));
}

Phrase toolbar_draw_test_ball(Toolbar *bar, Canvas *canvas) {
    TestBall *test_ball = bar->test_ball;
    const char *caption = test_ball_caption(test_ball);
    if (test_ball->is_hidden)
        return tr_format("The test ball is hidden. The Ball button shows it");
    if (!wants_detail(bar, canvas)) {
        diagram_draw_faint(canvas, test_ball_experiment(test_ball));
        return tr_format(bar->uses_pointer
                             ? TR_MARK("Drag the test ball, or hide it with the Ball button")
                             : TR_MARK("Step through the test ball's bounces to see more"));
    }
    const bool has_caption =
        diagram_draw(canvas, test_ball_experiment(test_ball), &test_ball->draft->arena, caption,
                     test_ball->dragged != PART_NONE ? test_ball->dragged : test_ball->steered);
    if (test_ball->steered != PART_NONE)
        return tr_format(test_ball->steered == PART_BALL
                             ? TR_MARK("The arrows move the ball. Press again to aim it")
                             : TR_MARK("The arrows aim the ball. Press again to finish"));
    return caption && !has_caption && !test_ball->is_in_use
               ? phrase_of(caption)
               : diagram_describe_step(&test_ball->experiment);
}

void toolbar_draw_slider(const Toolbar *bar, Canvas *canvas, const WorkshopLayout *layout) {
    const Theme *theme = canvas->theme;
    const Rect place = lay_out(layout->bar).speed;
    const Rect track = slider_track(place);
    const Rect label = {{track.min.x - 2, place.min.y + 3}, {track.max.x + 2, place.min.y + 21}};
    const Vec2 knob = {track.min.x + test_ball_speed_fraction(bar->test_ball) * rect_width(track),
                       rect_center(track).y};
    char speed[NUMBER_SIZE];
    label_draw(canvas, tr("Test speed"), label,
               (TextStyle){SMALL_TEXT, theme->text, ALIGN_LEFT, 0});
    label_draw(canvas, text_number(bar->test_ball->experiment.launch.speed, speed), label,
               (TextStyle){17, theme->highlight, ALIGN_RIGHT, 0});
    shape_round_rect(canvas, track, 2, panel_color(theme, theme->text, 0.3));
    shape_round_rect(canvas, (Rect){track.min, {knob.x, track.max.y}}, 2, theme->highlight);
    shape_box(canvas, shape_dot(canvas, knob, KNOB_RADIUS), (Paint){.color = theme->highlight});
}
