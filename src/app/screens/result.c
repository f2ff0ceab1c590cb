#include "app/screens/result.h"

#include "app/screens/flow.h"
#include "view/court/court.h"
#include "view/ui/hud.h"

/* Keys are still being hammered as a match ends; for this long they do not move the selection. */
static const double DEAF_SECONDS = 0.4;

/* Where there are blasters the fire keys are hammered too, and they are also what chooses. */
static const double CEASEFIRE_SECONDS = 1.2;

/* After this long the last sparks are out, and nothing needs drawing. */
static const double SETTLE_SECONDS = 1.5;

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

static void list(void *self, Menu *menu) {
    (void)self;
    menu->panel.top = 590;
    menu_add(menu, (Item){"Rematch", .choose = rematch});
    menu_add(menu, (Item){"Replay the last point", .choose = replay});
    menu_add(menu, (Item){"Main menu", .choose = leave});
}

static bool command(void *self, Command command) {
    const ResultScreen *screen = self;
    const bool moves = command.type == COMMAND_UP || command.type == COMMAND_DOWN;
    const Picture *picture = &screen->current->playback.scene.picture;
    const bool fires = command.type == COMMAND_ACCEPT &&
                       (picture->pickups_offered != 0 || picture->rule_set == RULES_SMASH);
    if (command.repeat || (moves && screen->navigation->age < DEAF_SECONDS) ||
        (fires && screen->navigation->age < CEASEFIRE_SECONDS))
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
    return screen->current->playback.scene.since_end < SETTLE_SECONDS;
}

static void draw(void *self, Canvas *canvas) {
    const ResultScreen *screen = self;
    const Playback *playback = &screen->current->playback;
    const Seating seating = seating_of(&playback->session);
    court_draw_floor(canvas, &playback->scene);
    court_draw_play(canvas, &playback->scene);
    menu_veil(canvas, screen->navigation, 0.86);
    hud_draw_result(canvas, &playback->scene.picture, seating.is_bot);
}

const Screen RESULT_SCREEN = {.update = update, .draw = draw, .list = list, .command = command};
