#include "app/screens/workshop.h"

#include "app/screens/workshop_draw.h"
#include "app/screens/workshop_input.h"
#include "app/screens/workshop_menu.h"
#include "app/workshop/gesture.h"

static void enter(void *self) {
    WorkshopScreen *screen = self;
    Error error;
    if (!draft_is_open(&screen->bench.editor.draft))
        editor_open(&screen->bench.editor, "", 0, &error);
    screen->bench.device = DEVICE_MOUSE;
}

static void leave(void *self) {
    const WorkshopScreen *screen = self;
    navigation_close(screen->bench.navigation);
}

static bool update(void *self, double seconds) {
    WorkshopScreen *screen = self;
    (void)seconds;
    return gesture_catch_up(&screen->bench.editor);
}

static void list(void *self, Menu *menu) {
    Workbench *bench = &((WorkshopScreen *)self)->bench;
    const WorkshopLayout layout = workshop_layout(menu->canvas);
    workshop_list_tools(bench, menu, &layout);
    menu_add(menu, workshop_has_room_for(layout.back) ? layout.back : layout.file,
             (Item){"Back", .choose = leave});
    workshop_list_panel(bench, menu, &layout);
    menu->hides_focus = bench->holds_shape && bench->editor.selected;
}

static void draw(void *self, Canvas *canvas) {
    const Workbench *bench = &((const WorkshopScreen *)self)->bench;
    const WorkshopLayout layout = workshop_layout(canvas);
    workshop_draw_court(bench, &layout);
    workshop_draw_selection(bench);
    canvas_look(canvas, canvas->whole);
    workshop_draw_status(bench, layout.status);
}

static bool command(void *self, Command command) {
    Workbench *bench = &((WorkshopScreen *)self)->bench;
    if (workshop_follow_drag(bench, command) || workshop_edit(bench, command))
        return true;
    if (command.type != COMMAND_ESCAPE && command.type != COMMAND_BACK)
        return false;
    if (!command.repeat)
        leave(self);
    return true;
}

const Screen WORKSHOP_SCREEN = {.has_shortcuts = true,
                                .enter = enter,
                                .update = update,
                                .list = list,
                                .draw = draw,
                                .command = command};
