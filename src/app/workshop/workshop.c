#include "app/workshop/workshop.h"
#include "app/common/menu.h"

#include "app/workshop/editor.h"
#include "app/workshop/panel.h"
#include "app/workshop/workbench.h"
#include "view/ui/label.h"

static const char INVITATION[] =
    "A demo of the collision. Drag anything; or File, then New, for your own arena";

void workshop_init(Workshop *workshop, const Context *context) {
    Workbench *bench = &workshop->bench;
    WorkshopBar *bar = &workshop->bar;
    bench->context = context;
    bench->canvas = context->canvas;
    bar->document.options = context->options;
    bar->document.editor = &bench->editor;
    bar->document.lab = &bar->lab;
    bar->lab.draft = &bench->editor.draft;
    bar->is_pointed_at = true;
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
    const Action offer = document_offer_drafts(&workshop->bar.document);
    return offer.type != ACTION_NONE ? offer : redraw_if(gesture_catch_up(&workshop->bench.editor));
}

static void list(void *self, Menu *menu) {
    Workshop *workshop = ((const Context *)self)->workshop;
    Workbench *bench = &workshop->bench;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    workshop_list_tools(bench, menu, &layout);
    bar_list_file_buttons(&workshop->bar, menu, &layout);
    bar_list(&workshop->bar, menu, &layout);
    workshop_list_panel(bench, menu, &layout);
    menu->hides_focus = bench->holds_shape && bench->editor.selected;
}

/* The ball's figures have the status when it was the last thing touched, or nothing else needs
   it. */
static void draw_status(const Workshop *workshop, const char *figures, Rect place) {
    const Workbench *bench = &workshop->bench;
    const bool is_needed = workshop_has_status(bench);
    const TextStyle style = {SMALL_TEXT, bench->canvas->theme->text, ALIGN_LEFT, 0};
    if (!is_needed || workshop->bar.lab.is_touched) {
        label_draw_lines(bench->canvas, figures, place, style);
        if (is_needed || text_width(bench->canvas, figures, SMALL_TEXT) > rect_width(place))
            return;
        const Vec2 line = {0, rect_height(place) / 2};
        place = (Rect){vec2_add(place.min, line), vec2_add(place.max, line)};
    }
    if (!is_needed && lab_sentence(&workshop->bar.lab) &&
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
    const char *figures = bar_draw_court(&workshop->bar, canvas, text);
    workshop_draw_selection(&workshop->bench);
    canvas_set_view(canvas, canvas->window_view);
    draw_status(workshop, figures, layout.status);
}

static void draw_tiles(void *self, const Menu *menu) {
    const Workshop *workshop = ((const Context *)self)->workshop;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    bar_draw_slider(&workshop->bar, menu->canvas, &layout);
}

static Action command(void *self, Command command) {
    Workshop *workshop = ((const Context *)self)->workshop;
    Workbench *bench = &workshop->bench;
    const WorkshopLayout layout = workshop_layout(bench->canvas);
    if (workshop_follow_drag(bench, command))
        return action_of(ACTION_REDRAW);
    const Action action = bar_command(&workshop->bar, command, bench->canvas, &layout);
    if (action.type != ACTION_NONE)
        return action;
    if (workshop_edit(bench, command))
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
