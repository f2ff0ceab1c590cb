#include "app/screens/settings.h"

static const char HANDICAP_HELP[] =
    "A longer paddle helps the weaker player. From the next match on";

static void open_keys(void *self) {
    const SettingsScreen *screen = self;
    navigation_open(screen->navigation, SCREEN_KEYS);
}

static void go_back(void *self) {
    const SettingsScreen *screen = self;
    navigation_close(screen->navigation);
}

static void list(void *self, Menu *menu) {
    UserOptions *options = ((const SettingsScreen *)self)->options;
    menu->panel.heading = "Settings";
    menu->panel.top = 190;
    menu->panel.footer = "Left and Right change" TEXT_DOT "Esc back";
    menu_add(menu, (Item){"Keys and controllers", .choose = open_keys});
    menu_add_option(
        menu, options,
        (Item){"Left paddle size", .help = HANDICAP_HELP, .option = OPTION_P1_PADDLE_SIZE});
    menu_add_option(
        menu, options,
        (Item){"Right paddle size", .help = HANDICAP_HELP, .option = OPTION_P2_PADDLE_SIZE});
    menu_add_option(menu, options,
                    (Item){"Speed-up",
                           .help = "What the ball gains with each hit. From the next match on",
                           .option = OPTION_SPEEDUP});
    menu_add_option(menu, options, (Item){"Theme", .option = OPTION_THEME});
    menu_add_option(menu, options, (Item){"Volume", .option = OPTION_VOLUME});
    menu_add_option(menu, options, (Item){"Mute", .option = OPTION_MUTE});
    menu_add_option(menu, options, (Item){"Full screen", .option = OPTION_FULLSCREEN});
    menu_add_option(menu, options,
                    (Item){"Reduced motion", .help = option_at(OPTION_REDUCED_MOTION)->help,
                           .option = OPTION_REDUCED_MOTION});
    menu_add_option(menu, options,
                    (Item){"Automatic replays",
                           .help = "After a match point or a long rally. R replays any point",
                           .option = OPTION_REPLAYS});
    menu_add(menu, (Item){"Back", .choose = go_back});
}

const Screen SETTINGS_SCREEN = {.is_submenu = true, .list = list};
