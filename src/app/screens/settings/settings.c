#include "app/screens/settings/settings.h"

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

static void add_rules(Menu *menu, UserOptions *options) {
    menu_add_option(menu, MENU_FLOW, options,
                    (Item){"Left paddle size", .help = HANDICAP_HELP, .id = OPTION_P1_PADDLE_SIZE});
    menu_add_option(
        menu, MENU_FLOW, options,
        (Item){"Right paddle size", .help = HANDICAP_HELP, .id = OPTION_P2_PADDLE_SIZE});
    menu_add_option(menu, MENU_FLOW, options,
                    (Item){"Speed-up",
                           .help = "What the ball gains with each hit. From the next match on",
                           .id = OPTION_SPEEDUP});
    menu_add_option(menu, MENU_FLOW, options,
                    (Item){"Pickups",
                           .help = "In any arena, or the arena's own. From the next match on",
                           .id = OPTION_PICKUPS});
}

static void list(void *self, Menu *menu) {
    const SettingsScreen *screen = self;
    UserOptions *options = screen->options;
    menu_add(menu, MENU_FLOW, (Item){"Keys and controllers", .choose = open_keys});
    if (!screen->current->peer) /* online, the rules are agreed in the lobby */
        add_rules(menu, options);
    menu_add_option(menu, MENU_FLOW, options, (Item){"Theme", .id = OPTION_THEME});
    menu_add_option(menu, MENU_FLOW, options, (Item){"Volume", .id = OPTION_VOLUME});
    menu_add_option(menu, MENU_FLOW, options, (Item){"Mute", .id = OPTION_MUTE});
    menu_add_option(menu, MENU_FLOW, options, (Item){"Full screen", .id = OPTION_FULLSCREEN});
    menu_add_option(menu, MENU_FLOW, options,
                    (Item){"Reduced motion", .help = option_at(OPTION_REDUCED_MOTION)->help,
                           .id = OPTION_REDUCED_MOTION});
    menu_add_option(menu, MENU_FLOW, options,
                    (Item){"Automatic replays",
                           .help = "After a match point or a long rally. R replays any point",
                           .id = OPTION_REPLAYS});
    menu_flow(menu, "Settings", (Item){"Back", .choose = go_back});
}

const Screen SETTINGS_SCREEN = {.is_submenu = true, .list = list};
