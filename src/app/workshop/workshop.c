#include "app/workshop/workshop.h"
#include "app/common/menu.h"

#include "app/workshop/edit_controls.h"
#include "app/workshop/editor.h"
#include "app/workshop/panel.h"
#include "view/ui/label.h"

static const char INVITATION[] =
    "A demo of the collision. Drag anything; or File, then New, for your own arena";

void workshop_init(Workshop *workshop, const Context *context) {
    EditControls *bench = &workshop->bench;
    Toolbar *bar = &workshop->bar;
    bench->context = context;
    bench->canvas = context->canvas;
    bar->document.options = context->options;
    bar->document.editor = &bench->editor;
    bar->document.test_ball = &bar->test_ball;
    bar->test_ball.draft = &bench->editor.draft;
    bar->uses_pointer = true;
    autosave_init(&bar->document.autosave, context->options->values->run.config);
}

void workshop_deinit(Workshop *workshop) {
    document_deinit(&workshop->bar.document);
    editor_close(&workshop->bench.editor);
}

static void enter(void *self) {
    Workshop *workshop = ((const Context *)self)->workshop;
    document_begin(&workshop->bar.document);
    workshop->bench.device = DEVICE_MOUSE;
}

static Action update(void *self, double seconds) {
    Workshop *workshop = ((const Context *)self)->workshop;
    (void)seconds;
    const Action offer = document_offer_autosaves(&workshop->bar.document);
    return offer.type != ACTION_NONE ? offer
                                     : redraw_if(editor_apply_drag(&workshop->bench.editor));
}

static void list(void *self, Menu *menu) {
    Workshop *workshop = ((const Context *)self)->workshop;
    EditControls *bench = &workshop->bench;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    edit_controls_list_tools(bench, menu, &layout);
    toolbar_list_file_buttons(&workshop->bar, menu, &layout);
    toolbar_list(&workshop->bar, menu, &layout);
    edit_controls_list_panel(bench, menu, &layout);
    menu->hides_focus = bench->arrows_move_shape && bench->editor.selected;
}

/* The ball's figures have the status when it was the last thing touched, or nothing else needs
   it. */
static void draw_status(const Workshop *workshop, const char *figures, Rect place) {
    const EditControls *bench = &workshop->bench;
    const bool is_needed = workshop_has_status(bench);
    const TextStyle style = {SMALL_TEXT, bench->canvas->theme->text, ALIGN_LEFT, 0};
    if (!is_needed || workshop->bar.test_ball.is_in_use) {
        label_draw_lines(bench->canvas, figures, place, style);
        if (is_needed || text_width(bench->canvas, figures, SMALL_TEXT) > rect_width(place))
            return;
        const Vec2 line = {0, rect_height(place) / 2};
        place = (Rect){vec2_add(place.min, line), vec2_add(place.max, line)};
    }
    if (!is_needed && test_ball_caption(&workshop->bar.test_ball) &&
        text_width(bench->canvas, INVITATION, SMALL_TEXT) <= rect_width(place))
        label_draw_lines(bench->canvas, INVITATION, place,
                         (TextStyle){SMALL_TEXT, bench->canvas->theme->highlight, ALIGN_LEFT, 0});
    else
        workshop_draw_status(bench, place);
}

static void draw(void *self, Canvas *canvas) {
    Workshop *workshop = ((const Context *)self)->workshop;
    const WorkshopLayout layout = workshop_layout(canvas);
    char text[DIAGRAM_TEXT_SIZE];
    /* A notice goes over the status, where it hides no button. */
    notice_reserve(workshop->bar.document.options->notice,
                   (Rect){{layout.status.min.x, layout.court.min.y}, layout.status.max}, true);
    workshop_draw_court(&workshop->bench, &layout);
    const char *figures = toolbar_draw_test_ball(&workshop->bar, canvas, text);
    workshop_draw_selection(&workshop->bench);
    canvas_set_view(canvas, canvas->window_view);
    draw_status(workshop, figures, layout.status);
}

static void draw_tiles(void *self, const Menu *menu) {
    const Workshop *workshop = ((const Context *)self)->workshop;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    toolbar_draw_slider(&workshop->bar, menu->canvas, &layout);
}

static Action command(void *self, Command command) {
    Workshop *workshop = ((const Context *)self)->workshop;
    EditControls *bench = &workshop->bench;
    const WorkshopLayout layout = workshop_layout(bench->canvas);
    if (edit_controls_follow_drag(bench, command))
        return action_of(ACTION_REDRAW);
    const Action action = toolbar_command(&workshop->bar, command, bench->canvas, &layout);
    if (action.type != ACTION_NONE)
        return action;
    if (edit_controls_command(bench, command))
        return action_of(ACTION_REDRAW);
    if (command_goes_back(command.type) && !command.repeat)
        return document_request(&workshop->bar.document, PENDING_LEAVE);
    return action_of(ACTION_NONE);
}

const Screen WORKSHOP_SCREEN = {.has_shortcuts = true,
                                .enter = enter,
                                .update = update,
                                .list = list,
                                .draw = draw,
                                .draw_tiles = draw_tiles,
                                .command = command};
