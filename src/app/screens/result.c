#include "app/screens/result.h"

#include "app/match/report.h"
#include "app/screens/flow.h"
#include "view/ui/confetti.h"
#include "view/ui/surface.h"

static const double WIDTH = 720; /* at the most */
static const double BUTTON_HEIGHT = 48;

enum { BUTTON_LIMIT = 4 };

static void enter(void *self) {
    ResultScreen *screen = self;
    screen->age = 0;
}

static void rematch(void *self) {
    const ResultScreen *screen = self;
    flow_rematch(screen->navigation, screen->current);
}

static void next_arena(void *self) {
    const ResultScreen *screen = self;
    const Who *who = screen->current->playback.session.setup.who;
    picker_refresh(screen->picker);
    picker_step(screen->picker, 1);
    for (int left = picker_count(screen->picker); left > 0 && picker_broken(screen->picker); left--)
        picker_step(screen->picker, 1);
    flow_start(screen->navigation, screen->current, who[0], who[1]);
}

static void next_stage(void *self) {
    const ResultScreen *screen = self;
    flow_start_stage(screen->navigation, screen->current, screen->current->progress.stage + 1);
}

static void replay(void *self) {
    const ResultScreen *screen = self;
    flow_replay(screen->navigation, screen->current);
}

static void leave(void *self) {
    const ResultScreen *screen = self;
    flow_part(screen->navigation, screen->current, PARTING_LEAVE);
}

/* The buttons are in a row; or, upright, in two. Returns the room for the outcome. */
static Rect lay_out(const Canvas *canvas, Rect *buttons) {
    Rect room = surface_room(canvas);
    const double height = rect_span(rect_is_upright(room) ? 2 : 1, BUTTON_HEIGHT);
    room = rect_at_most(room, vec2(WIDTH, OUTCOME_HEIGHT + 3 * GAP + height));
    *buttons = rect_cut_bottom(&room, height);
    room.max.y -= rect_height(room) >= OUTCOME_HEIGHT ? 2 * GAP : 0;
    return room;
}

static Rect button_place(Rect buttons, int index, int count) {
    if (rect_height(buttons) < rect_span(2, TARGET_SIZE))
        return rect_cell(buttons, count, 1, index);
    if (count < BUTTON_LIMIT && index == 0)
        return rect_cell(buttons, 1, 2, 0);
    return rect_cell(buttons, 2, 2, index + BUTTON_LIMIT - count);
}

/* The likeliest comes first. Returns how many there are. */
static int list_items(const CurrentMatch *current, Item items[BUTTON_LIMIT]) {
    const int stage = current->progress.stage;
    const bool in_tour = stage != NO_STAGE;
    int count = 0;
    if (in_tour && current->playback.session.match.winner == TOUR_PERSON && stage != STAGE_ENDLESS)
        items[count++] =
            (Item){stage + 1 == STAGE_ENDLESS ? "Endless" : "Next stage", .choose = next_stage};
    items[count++] = (Item){stage == STAGE_ENDLESS ? "Again" : "Rematch", .choose = rematch};
    if (!in_tour)
        items[count++] = (Item){"Next arena", .choose = next_arena};
    items[count++] = (Item){"Replay the point", .choose = replay};
    items[count++] = (Item){in_tour ? "Tour" : "Main menu", .choose = leave};
    items[0].accent = ACCENT_MAIN;
    return count;
}

static void list(void *self, Menu *menu) {
    const ResultScreen *screen = self;
    Item items[BUTTON_LIMIT];
    Rect buttons;
    const int count = list_items(screen->current, items);
    lay_out(menu->canvas, &buttons);
    for (int i = 0; i < count; i++)
        menu_add(menu, button_place(buttons, i, count), items[i]);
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
    ResultScreen *screen = self;
    const CurrentMatch *current = screen->current;
    const bool falling = screen->age < CONFETTI_SECONDS && report_cheered_side(current) != NOBODY &&
                         !current->invocation->options.prefs.reduced_motion;
    screen->age += seconds;
    current_advance(screen->current, seconds, screen->budget);
    return falling;
}

static void draw(void *self, Canvas *canvas) {
    const ResultScreen *screen = self;
    const Outcome outcome = report_outcome(screen->current);
    const int cheered = report_cheered_side(screen->current);
    Rect buttons;
    surface_draw_wallpaper(canvas);
    if (cheered != NOBODY)
        confetti_draw(canvas, canvas->theme->sides[cheered], screen->age);
    outcome_draw(canvas, &outcome, lay_out(canvas, &buttons));
}

const Screen RESULT_SCREEN = {.is_unasked = true,
                              .enter = enter,
                              .update = update,
                              .draw = draw,
                              .list = list,
                              .command = command};
