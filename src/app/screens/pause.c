#include "app/screens/pause.h"

#include "app/screens/flow.h"
#include "view/court/court.h"

static void enter(void *self) {
    PauseScreen *screen = self;
    screen->stepping = false;
}

static void resume(void *self) {
    const PauseScreen *screen = self;
    flow_resume(screen->navigation, screen->current);
}

static void restart(void *self) {
    const PauseScreen *screen = self;
    flow_rematch(screen->navigation, screen->current);
}

static void open_settings(void *self) {
    const PauseScreen *screen = self;
    navigation_open(screen->navigation, SCREEN_SETTINGS);
}

static void replay(void *self) {
    PauseScreen *screen = self;
    if (flow_replay(screen->navigation, screen->current))
        screen->stepping = false;
}

static void leave(void *self) {
    const PauseScreen *screen = self;
    navigation_show(screen->navigation, SCREEN_TITLE);
}

static void list(void *self, Menu *menu) {
    const PauseScreen *screen = self;
    if (screen->stepping)
        return;
    menu->panel.heading = "Paused";
    menu->panel.top = 370;
    menu->panel.footer = ""; /* the rally's figures are there */
    menu_add(menu, (Item){"Resume", .choose = resume});
    menu_add(menu, (Item){"Restart", .choose = restart});
    menu_add(menu, (Item){"Settings", .choose = open_settings});
    if (screen->current->has_point)
        menu_add(menu, (Item){"Replay the last point", .choose = replay});
    menu_add(menu, (Item){"Leave the match", .choose = leave});
}

static bool command(void *self, Command command) {
    PauseScreen *screen = self;
    const bool back = command.type == COMMAND_ESCAPE || command.type == COMMAND_PAUSE ||
                      command.type == COMMAND_BACK;
    if (command.type == COMMAND_STEP) {
        screen->stepping = true;
        if (budget_allows(screen->budget) || !command.repeat) /* a held key builds no backlog */
            current_step(screen->current);
    } else if (back && !command.repeat) {
        resume(screen);
    } else if (command.type == COMMAND_REPLAY) {
        replay(screen);
    } else if (screen->stepping &&
               (command.type == COMMAND_ACCEPT || command.type == COMMAND_CLICK)) {
        screen->stepping = false;
    } else {
        return false;
    }
    return true;
}

static void draw(void *self, Canvas *canvas) {
    const PauseScreen *screen = self;
    const bool covered = navigation_top(screen->navigation) != SCREEN_PAUSE;
    if (covered) {
        court_draw_floor(canvas, &screen->current->playback.scene);
        court_draw_play(canvas, &screen->current->playback.scene);
    } else {
        current_draw(screen->current, canvas);
    }
    if (screen->stepping)
        text_draw(canvas, "Paused: N steps, Enter shows the menu", vec2(COURT_WIDTH / 2, 30),
                  (TextStyle){24, canvas->theme->text, ALIGN_CENTER, 0});
    else
        menu_veil(canvas, screen->navigation, covered ? 0.9 : 0.74);
}

const Screen PAUSE_SCREEN = {.draw = draw, .enter = enter, .list = list, .command = command};
