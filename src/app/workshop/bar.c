#include "app/workshop/bar.h"

#include "app/common/menu.h"
#include "view/draw/shapes.h"
#include "view/ui/hud.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double ROOMY_BAR = 620, SMALL_COURT = 560;
static const double KNOB = 8; /* its radius */

typedef enum {
    BAR_BALL,
    BAR_LESSON,
    BAR_FAIR,
    BAR_FILE,
    BAR_SAVE,
    BAR_LINK,
    BAR_PLAY,
    BAR_LEAVE
} BarButton;

typedef struct {
    Rect speed, step, ball, lesson, fair;
    bool is_roomy;
} Places;

static Places lay_out(Rect bar) {
    Places places = {.is_roomy = rect_width(bar) >= ROOMY_BAR};
    if (rect_height(bar) > TOUCH_SIZE + GAP) {
        places.speed = rect_cut_top(&bar, TOUCH_SIZE);
        places.step = rect_cut_right(&places.speed, 120);
        places.ball = rect_cell(bar, 3, 1, 0);
        places.lesson = rect_cell(bar, 3, 1, 1);
        places.fair = rect_cell(bar, 3, 1, 2);
        return places;
    }
    places.fair = rect_cut_right(&bar, places.is_roomy ? 76 : 60);
    places.lesson = rect_cut_right(&bar, places.is_roomy ? 104 : 64);
    places.ball = rect_cut_right(&bar, 52);
    places.step = rect_cut_right(&bar, places.is_roomy ? 164 : 120);
    places.speed = bar;
    return places;
}

static Action act(void *self, int button) {
    WorkshopBar *bar = self;
    WorkshopDocument *document = &bar->document;
    if (button == BAR_BALL &&
        !bar->is_pointed_at) { /* a pointer needs no button to move the ball */
        lab_steer_next(&bar->lab);
        return action_of(ACTION_REDRAW);
    }
    bar->lab.steered = PART_NONE;
    switch ((BarButton)button) {
    case BAR_BALL:
        bar->lab.is_hidden = !bar->lab.is_hidden;
        break;
    case BAR_LESSON:
        return document_request(document, PENDING_NEXT_LESSON);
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

static void step_speed(void *lab, int direction) {
    lab_step_speed(lab, direction);
}

static void step_bounce(void *lab, int direction) {
    lab_step(lab, direction);
}

static void add_button(WorkshopBar *bar, Menu *menu, Rect place, MenuItem item) {
    item.owner = bar;
    item.decide = act;
    if (workshop_has_room_for(place))
        menu_add(menu, place, item);
}

static void name_step(const Experiment *experiment, bool is_roomy, char out[NUMBER_SIZE]) {
    const int count = experiment_step_count(experiment);
    if (experiment->uses_box)
        (void)snprintf(out, NUMBER_SIZE, "Tick %d", experiment->step);
    else if (count == 0)
        (void)snprintf(out, NUMBER_SIZE, "No bounce");
    else
        (void)snprintf(out, NUMBER_SIZE, is_roomy ? "Bounce %d / %d" : "Step %d / %d",
                       experiment->step + 1, count);
}

const Series *bar_fair_result(const WorkshopBar *bar) {
    return bar->fair_revision == bar->lab.draft->revision ? bar->fair_result : NULL;
}

void bar_list(WorkshopBar *bar, Menu *menu, const WorkshopLayout *layout) {
    const Places places = lay_out(layout->bar);
    const Series *series = bar_fair_result(bar);
    Lab *lab = &bar->lab;
    const char *scene = rect_width(places.lesson) > 100 ? "Next scene" : "Scene";
    char step[NUMBER_SIZE];
    name_step(lab_experiment(lab), places.is_roomy, step);
    const bool is_desynced = series && series->matches > 0;
    if (is_desynced)
        (void)snprintf(bar->split, sizeof bar->split, "%d : %d", (int)series->wins[0],
                       (int)series->wins[1]);
    menu_add(menu, places.speed,
             (MenuItem){"Speed", .kind = WIDGET_BARE, .adjust = step_speed, .owner = lab});
    menu_add(menu, places.step,
             (MenuItem){"Step", step, .kind = WIDGET_STEPPER, .adjust = step_bounce, .owner = lab});
    add_button(bar, menu, places.ball,
               (MenuItem){lab->steered == PART_HEADING ? "Aim" : "Ball", .id = BAR_BALL,
                          .chosen = !lab->is_hidden});
    add_button(bar, menu, places.lesson,
               (MenuItem){"Scene", scene, .kind = WIDGET_STEPPER, .id = BAR_LESSON});
    add_button(bar, menu, places.fair,
               (MenuItem){is_desynced ? bar->split : "Fair?", .id = BAR_FAIR});
}

void bar_list_file_buttons(WorkshopBar *bar, Menu *menu, const WorkshopLayout *layout) {
    add_button(bar, menu, layout->back, (MenuItem){"Back", .id = BAR_LEAVE});
    add_button(bar, menu, layout->file, (MenuItem){"File", .id = BAR_FILE});
    add_button(
        bar, menu, layout->save,
        (MenuItem){"Save", .id = BAR_SAVE,
                   .accent = document_has_unsaved(&bar->document) ? ACCENT_RIGHT : ACCENT_NONE});
    add_button(bar, menu, layout->link, (MenuItem){"Copy link", .id = BAR_LINK});
    add_button(bar, menu, layout->play, (MenuItem){"Play", .id = BAR_PLAY, .accent = ACCENT_MAIN});
}

static Rect track_in(Rect place) {
    const double y = place.max.y - KNOB - 5;
    return (Rect){{place.min.x + KNOB + 4, y - 2}, {place.max.x - KNOB - 4, y + 2}};
}

static bool slide(WorkshopBar *bar, Command command, Rect place) {
    const Rect track = track_in(place);
    const bool was_sliding = bar->is_sliding;
    if (command.type == COMMAND_PRESS)
        bar->is_sliding = rect_contains(place, command.at);
    else if (command.type == COMMAND_POINT || command.type == COMMAND_CLICK)
        bar->is_sliding &= command.drags;
    else
        return false;
    if (bar->is_sliding)
        lab_set_speed_share(&bar->lab, (command.at.x - track.min.x) / rect_width(track));
    return bar->is_sliding || (was_sliding && command.type == COMMAND_CLICK);
}

static Action take_key(WorkshopBar *bar, Command command) {
    static const struct {
        char letter;
        bool ctrl;
        BarButton button;
    } KEYS[] = {{'s', true, BAR_SAVE}, {'p', false, BAR_PLAY}, {'f', false, BAR_FAIR}};
    const bool is_start = command.device == DEVICE_PAD && command.type == COMMAND_PAUSE;
    if (command.plays && !command.ctrl && !is_start) /* a player's key is an arrow here */
        return action_of(ACTION_NONE);
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++) {
        if ((command.letter == KEYS[i].letter && command.ctrl == KEYS[i].ctrl) ||
            (is_start && KEYS[i].button == BAR_PLAY))
            return command.repeat ? action_of(ACTION_REDRAW) : act(bar, (int)KEYS[i].button);
    }
    if (command.letter == 'b' && !command.ctrl && !command.repeat)
        bar->lab.is_hidden = !bar->lab.is_hidden;
    if (command.type == COMMAND_STEP && !command.ctrl)
        lab_step(&bar->lab, command.shift ? -1 : 1);
    return redraw_if(command.type == COMMAND_STEP);
}

Action bar_command(WorkshopBar *bar, Command command, const Canvas *canvas,
                   const WorkshopLayout *layout) {
    const bool places_piece = command.type == COMMAND_PRESS && bar->document.editor->has_tool;
    bar->is_pointed_at = command.device == DEVICE_MOUSE || command.device == DEVICE_TOUCH;
    bar->lab.is_touched &= command.type == COMMAND_POINT || command.type == COMMAND_CLICK;
    const Action action = take_key(bar, command);
    if (action.type != ACTION_NONE)
        return action;
    return redraw_if(
        slide(bar, command, lay_out(layout->bar).speed) ||
        (!places_piece && lab_command(&bar->lab, command, &layout->view, &canvas->window_view)));
}

/* On a small court, words would hide the piece that is being worked on. */
static bool wants_detail(const WorkshopBar *bar, const Canvas *canvas) {
    const Editor *editor = bar->document.editor;
    const bool is_small =
        COURT_WIDTH * canvas->view.scale < SMALL_COURT * canvas->window_view.scale;
    return bar->lab.is_touched ||
           (lab_is_studied(&bar->lab) && !editor->has_tool && !(is_small && editor->selected));
}

const char *bar_draw_court(WorkshopBar *bar, Canvas *canvas, char out[DIAGRAM_TEXT_SIZE]) {
    Lab *lab = &bar->lab;
    const char *sentence = lab_sentence(lab);
    if (lab->is_hidden)
        return "The test ball is hidden. The Ball button shows it";
    if (!wants_detail(bar, canvas)) {
        diagram_draw_faint(canvas, lab_experiment(lab));
        return bar->is_pointed_at ? "Drag the test ball, or hide it with the Ball button"
                                  : "Step through the test ball's bounces to see more";
    }
    const bool is_told = diagram_draw(canvas, lab_experiment(lab), &lab->draft->arena, sentence,
                                      lab->dragged != PART_NONE ? lab->dragged : lab->steered);
    if (lab->steered != PART_NONE)
        return lab->steered == PART_BALL ? "The arrows move the ball. Press again to aim it"
                                         : "The arrows aim the ball. Press again to finish";
    return sentence && !is_told && !lab->is_touched ? sentence
                                                    : diagram_describe_step(&lab->experiment, out);
}

void bar_draw_slider(const WorkshopBar *bar, Canvas *canvas, const WorkshopLayout *layout) {
    const Theme *theme = canvas->theme;
    const Rect place = lay_out(layout->bar).speed;
    const Rect track = track_in(place);
    const Rect words = {{track.min.x - 2, place.min.y + 3}, {track.max.x + 2, place.min.y + 21}};
    const Vec2 knob = {track.min.x + lab_speed_share(&bar->lab) * rect_width(track),
                       rect_center(track).y};
    char speed[NUMBER_SIZE];
    label_draw(canvas, "Test speed", words, (TextStyle){SMALL_TEXT, theme->text, ALIGN_LEFT, 0});
    label_draw(canvas, text_number(bar->lab.experiment.launch.speed, speed), words,
               (TextStyle){17, theme->highlight, ALIGN_RIGHT, 0});
    shape_round_rect(canvas, track, 2, panel_color(theme, theme->text, 0.3));
    shape_round_rect(canvas, (Rect){track.min, {knob.x, track.max.y}}, 2, theme->highlight);
    shape_box(canvas, shape_dot(canvas, knob, KNOB), (Paint){.color = theme->highlight});
}
