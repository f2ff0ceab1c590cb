#include "app/screens/workshop/workshop.h"

#include "app/screens/workshop/draw.h"
#include "app/screens/workshop/input.h"
#include "app/screens/workshop/menu.h"
#include "app/workshop/gesture.h"
#include "view/ui/label.h"

static const char INVITATION[] =
    "A demo of the collision. Drag anything; or File, then New, for your own arena";

static void enter(void *self) {
    WorkshopScreen *screen = self;
    document_begin(&screen->bar.document);
    screen->bench.device = DEVICE_MOUSE;
}

static bool update(void *self, double seconds) {
    WorkshopScreen *screen = self;
    (void)seconds;
    document_offer_drafts(&screen->bar.document);
    return gesture_catch_up(&screen->bench.editor);
}

static void list(void *self, Menu *menu) {
    WorkshopScreen *screen = self;
    Workbench *bench = &screen->bench;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    workshop_list_tools(bench, menu, &layout);
    bar_list_file_buttons(&screen->bar, menu, &layout);
    bar_list(&screen->bar, menu, &layout);
    workshop_list_panel(bench, menu, &layout);
    menu->hides_focus = bench->holds_shape && bench->editor.selected;
}

/* The ball's figures have the status when it was the last thing touched, or nothing else needs
   it. */
static void draw_status(const WorkshopScreen *screen, const char *figures, Rect place) {
    const Workbench *bench = &screen->bench;
    const bool is_needed = workshop_has_status(bench);
    const TextStyle style = {SMALL_TEXT, bench->canvas->theme->text, ALIGN_LEFT, 0};
    if (!is_needed || screen->bar.lab.is_touched) {
        label_draw_lines(bench->canvas, figures, place, style);
        if (is_needed || text_width(bench->canvas, figures, SMALL_TEXT) > rect_width(place))
            return;
        const Vec2 line = {0, rect_height(place) / 2};
        place = (Rect){vec2_add(place.min, line), vec2_add(place.max, line)};
    }
    if (!is_needed && lab_sentence(&screen->bar.lab) &&
        text_width(bench->canvas, INVITATION, SMALL_TEXT) <= rect_width(place))
        label_draw_lines(bench->canvas, INVITATION, place,
                         (TextStyle){SMALL_TEXT, bench->canvas->theme->highlight, ALIGN_LEFT, 0});
    else
        workshop_draw_status(bench, place);
}

static void draw(void *self, Canvas *canvas) {
    WorkshopScreen *screen = self;
    const WorkshopLayout layout = workshop_layout(canvas);
    char text[DIAGRAM_TEXT_SIZE];
    /* A notice goes over the status, where it hides no button. */
    notice_reserve(screen->bar.document.options->notice,
                   (Rect){{layout.status.min.x, layout.court.min.y}, layout.status.max}, true);
    workshop_draw_court(&screen->bench, &layout);
    const char *figures = bar_draw_court(&screen->bar, canvas, text);
    workshop_draw_selection(&screen->bench);
    canvas_set_view(canvas, canvas->whole);
    draw_status(screen, figures, layout.status);
}

static void draw_tiles(void *self, const Menu *menu) {
    const WorkshopScreen *screen = self;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    bar_draw_slider(&screen->bar, menu->canvas, &layout);
}

static bool command(void *self, Command command) {
    WorkshopScreen *screen = self;
    Workbench *bench = &screen->bench;
    const WorkshopLayout layout = workshop_layout(bench->canvas);
    if (workshop_follow_drag(bench, command) ||
        bar_command(&screen->bar, command, bench->canvas, &layout) || workshop_edit(bench, command))
        return true;
    if (command.type != COMMAND_ESCAPE && command.type != COMMAND_BACK)
        return false;
    if (!command.repeat)
        document_request(&screen->bar.document, PENDING_LEAVE);
    return true;
}

const Screen WORKSHOP_SCREEN = {.has_shortcuts = true,
                                .enter = enter,
                                .update = update,
                                .list = list,
                                .draw = draw,
                                .draw_tiles = draw_tiles,
                                .command = command};
