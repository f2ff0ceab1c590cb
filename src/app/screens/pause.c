#include "app/app.h"
#include "view/court/court.h"
#include "view/draw/text.h"

static void list(App *app, Menu *menu) {
    if (app->current.stepping)
        return;
    menu->panel.heading = "Paused";
    menu->panel.top = 370;
    menu->panel.footer = ""; /* the rally's figures are there */
    menu_add(menu, (Item){"Resume", .choose = current_resume});
    menu_add(menu, (Item){"Restart", .choose = current_rematch});
    menu_add(menu, (Item){"Settings", .choose = settings_open});
    if (app->current.has_point)
        menu_add(menu, (Item){"Replay the last point", .choose = replay_open});
    menu_add(menu, (Item){"Leave the match", .choose = title_open});
}

static bool command(App *app, Command command) {
    CurrentMatch *current = &app->current;
    const bool back = command.type == COMMAND_ESCAPE || command.type == COMMAND_PAUSE ||
                      command.type == COMMAND_BACK;
    if (command.type == COMMAND_STEP) {
        current->stepping = true;
        if (budget_allows(&app->budget) || !command.repeat) /* a held key builds no backlog */
            current_step(app);
    } else if (back && !command.repeat) {
        current_resume(app);
    } else if (command.type == COMMAND_REPLAY) {
        replay_open(app);
    } else if (current->stepping &&
               (command.type == COMMAND_ACCEPT || command.type == COMMAND_CLICK)) {
        current->stepping = false;
    } else {
        return false;
    }
    return true;
}

static bool update(App *app, double seconds) {
    (void)app;
    (void)seconds;
    return false;
}

static void draw(App *app) {
    if (app->depth > 1) {
        court_draw_floor(&app->canvas, &app->current.playback.scene);
        court_draw_play(&app->canvas, &app->current.playback.scene);
    } else {
        current_draw(app);
    }
    if (app->current.stepping)
        text_draw(&app->canvas, "Paused: N steps, Enter shows the menu", vec2(COURT_WIDTH / 2, 30),
                  (TextStyle){24, app->canvas.theme->text, ALIGN_CENTER, 0});
    else
        app_veil(app, app->depth > 1 ? 0.9 : 0.74);
}

const Screen PAUSE_SCREEN = {list, command, update, draw};
