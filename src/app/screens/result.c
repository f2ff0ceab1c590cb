#include "app/screens/result.h"

#include "app/screens/flow.h"
#include "view/ui/outcome.h"
#include "view/ui/surface.h"

static const Vec2 LARGEST = {620, 460};
static const double BUTTON_HEIGHT = 52;

enum { BUTTON_COUNT = 3 };

static void rematch(void *self) {
    const ResultScreen *screen = self;
    flow_rematch(screen->navigation, screen->current);
}

static void replay(void *self) {
    const ResultScreen *screen = self;
    flow_replay(screen->navigation, screen->current);
}

static void leave(void *self) {
    const ResultScreen *screen = self;
    navigation_show(screen->navigation, SCREEN_TITLE);
}

/* The buttons are in a row; or, upright, in a column. Returns the room for the outcome. */
static Rect lay_out(const Canvas *canvas, Rect buttons[BUTTON_COUNT]) {
    Rect room = surface_room(canvas);
    const int rows = rect_is_upright(room) ? BUTTON_COUNT : 1;
    room = rect_at_most(room,
                        vec2(LARGEST.x, rows > 1 ? LARGEST.y : OUTCOME_HEIGHT + 2 * BUTTON_HEIGHT));
    const Rect all = rect_cut_bottom(&room, rect_span(rows, BUTTON_HEIGHT));
    for (int i = 0; i < BUTTON_COUNT; i++)
        buttons[i] = rect_cell(all, BUTTON_COUNT / rows, rows, i);
    return room;
}

static void list(void *self, Menu *menu) {
    Rect buttons[BUTTON_COUNT];
    (void)self;
    lay_out(menu->canvas, buttons);
    menu_add(menu, buttons[0], (Item){"Rematch", .accent = ACCENT_MAIN, .choose = rematch});
    menu_add(menu, buttons[1], (Item){"Replay the point", .choose = replay});
    menu_add(menu, buttons[2], (Item){"Main menu", .choose = leave});
}

static bool command(void *self, Command command) {
    if (command.repeat)
        return true;
    if (command.type == COMMAND_REPLAY)
        replay(self);
    else if (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)
        leave(self);
    else
        return false;
    return true;
}

static bool update(void *self, double seconds) {
    const ResultScreen *screen = self;
    current_advance(screen->current, seconds, screen->budget);
    return false;
}

static void draw(void *self, Canvas *canvas) {
    const ResultScreen *screen = self;
    const Playback *playback = &screen->current->playback;
    const Seating seating = seating_of(&playback->session);
    Rect buttons[BUTTON_COUNT];
    surface_draw_wallpaper(canvas);
    outcome_draw(canvas, &playback->scene, seating.is_bot, lay_out(canvas, buttons));
}

const Screen RESULT_SCREEN = {
    .is_unasked = true, .update = update, .draw = draw, .list = list, .command = command};
