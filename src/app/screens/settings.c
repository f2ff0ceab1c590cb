#include "app/app.h"
#include "app/prefs.h"

static const char HANDICAP_HELP[] =
    "A longer paddle helps the weaker player. From the next match on";

void settings_open(App *app) {
    app_open_screen(app, &SETTINGS_SCREEN);
}

static void open_keys(App *app) {
    app_open_screen(app, &KEYS_SCREEN);
}

static void list(App *app, Menu *menu) {
    menu->panel.heading = "Settings";
    menu->panel.top = 190;
    menu->panel.footer = "Left and Right change" TEXT_DOT "Esc back";
    menu_add(menu, (Item){"Keys and controllers", .choose = open_keys});
    prefs_add(menu, app,
              (Item){"Left paddle size", .help = HANDICAP_HELP, .option = OPTION_P1_PADDLE_SIZE});
    prefs_add(menu, app,
              (Item){"Right paddle size", .help = HANDICAP_HELP, .option = OPTION_P2_PADDLE_SIZE});
    prefs_add(menu, app,
              (Item){"Speed-up",
                     .help = "What the ball gains with each hit. From the next match on",
                     .option = OPTION_SPEEDUP});
    prefs_add(menu, app, (Item){"Theme", .option = OPTION_THEME});
    prefs_add(menu, app, (Item){"Volume", .option = OPTION_VOLUME});
    prefs_add(menu, app, (Item){"Mute", .option = OPTION_MUTE});
    prefs_add(menu, app, (Item){"Full screen", .option = OPTION_FULLSCREEN});
    prefs_add(menu, app,
              (Item){"Reduced motion", .help = option_at(OPTION_REDUCED_MOTION)->help,
                     .option = OPTION_REDUCED_MOTION});
    prefs_add(menu, app,
              (Item){"Automatic replays",
                     .help = "After a match point or a long rally. R replays any point",
                     .option = OPTION_REPLAYS});
    menu_add(menu, (Item){"Back", .choose = app_close_screen});
}

bool submenu_command(App *app, Command command) {
    const bool back = command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK;
    if (back && !command.repeat)
        app_close_screen(app);
    return back;
}

bool submenu_update(App *app, double seconds) {
    return app->screens[0].screen->update(app, seconds);
}

void submenu_draw(App *app) {
    app->screens[0].screen->draw(app);
}

const Screen SETTINGS_SCREEN = {list, submenu_command, submenu_update, submenu_draw};
