#include "app/app.h"
#include "view/court/court.h"

/* Keys are still being hammered as a match ends; for this long they do not move the selection. */
static const double DEAF_SECONDS = 0.4;

/* Where there are blasters the fire keys are hammered too, and they are also what chooses. */
static const double CEASEFIRE_SECONDS = 1.2;

/* After this long the last sparks are out, and nothing needs drawing. */
static const double SETTLE_SECONDS = 1.5;

static void list(App *app, Menu *menu) {
    (void)app;
    menu->panel.top = 590;
    menu_add(menu, (Item){"Rematch", .choose = current_rematch});
    menu_add(menu, (Item){"Replay the last point", .choose = replay_open});
    menu_add(menu, (Item){"Main menu", .choose = title_open});
}

static bool command(App *app, Command command) {
    const bool moves = command.type == COMMAND_UP || command.type == COMMAND_DOWN;
    const bool fires =
        command.type == COMMAND_ACCEPT && app->current.playback.arena.pickup_count > 0;
    if (command.repeat || (moves && app->screen_age < DEAF_SECONDS) ||
        (fires && app->screen_age < CEASEFIRE_SECONDS))
        return true;
    if (command.type == COMMAND_REPLAY)
        replay_open(app);
    else if (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)
        title_open(app);
    else
        return false;
    return true;
}

static bool update(App *app, double seconds) {
    current_advance(app, seconds);
    return app->current.playback.scene.since_end < SETTLE_SECONDS;
}

static void draw(App *app) {
    court_draw_floor(&app->canvas, &app->current.playback.scene);
    court_draw_play(&app->canvas, &app->current.playback.scene);
    app_veil(app, 0.86);
    hud_draw_result(&app->canvas, &app->current.playback.scene.picture,
                    app->controls.seating.is_bot);
}

const Screen RESULT_SCREEN = {list, command, update, draw};
