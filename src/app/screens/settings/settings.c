#include "app/screens/settings/settings.h"

#include "app/screens/flow.h"

/* What a rule does, and when: usually, and during the Tour. */
#define RULE_HELP(words)                                                                           \
    { words ". From the next match on", words ". Not in the Tour" }

static const struct {
    OptionId id;
    const char *labels[PLACE_COUNT]; /* by where its player stands; or only the first */
    const char *help[2];
} RULES[] = {
    {OPTION_P1_PADDLE_SIZE, PLACE_NAMES(" paddle size"),
     RULE_HELP("Longer helps the weaker player")},
    {OPTION_P2_PADDLE_SIZE, PLACE_NAMES(" paddle size"),
     RULE_HELP("Longer helps the weaker player")},
    {OPTION_SPEEDUP, {"Speed-up"}, RULE_HELP("What the ball gains with each hit")},
    {OPTION_PICKUPS, {"Pickups"}, RULE_HELP("In any arena, or the arena's own")},
};

static void open_keys(void *self) {
    const SettingsScreen *screen = self;
    navigation_open(screen->navigation, SCREEN_KEYS);
}

static void go_back(void *self) {
    const SettingsScreen *screen = self;
    navigation_close(screen->navigation);
}

static void add_rules(const SettingsScreen *screen, Menu *menu) {
    const bool in_tour = navigation_base(screen->navigation) != SCREEN_TITLE &&
                         screen->current->progress.stage != NO_STAGE;
    for (int i = 0; i < (int)SDL_arraysize(RULES); i++) {
        const SidePlace place =
            i < SIDES ? flow_side_place(screen->navigation, screen->current, i) : PLACE_LEFT;
        menu_add_option(menu, MENU_FLOW, screen->options,
                        (MenuItem){RULES[i].labels[place], .help = RULES[i].help[in_tour],
                                   .id = (int)RULES[i].id});
    }
}

static void list(void *self, Menu *menu) {
    const SettingsScreen *screen = self;
    UserOptions *options = screen->options;
    menu_add(menu, MENU_FLOW, (MenuItem){"Keys and controllers", .choose = open_keys});
    if (!screen->current->peer) /* online, the rules are agreed in the lobby */
        add_rules(screen, menu);
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){"Theme", .id = OPTION_THEME});
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){"Volume", .id = OPTION_VOLUME});
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){"Mute", .id = OPTION_MUTE});
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){"Full screen", .id = OPTION_FULLSCREEN});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){"Reduced motion", .help = option_at(OPTION_REDUCED_MOTION)->help,
                               .id = OPTION_REDUCED_MOTION});
    menu_add_option(
        menu, MENU_FLOW, options,
        (MenuItem){"Automatic replays",
                   .help = keyboard_has_shortcut(&options->values->prefs, 'r')
                               ? "After a match point or a long rally. R replays any point"
                               : "After a match point or a long rally",
                   .id = OPTION_REPLAYS});
    menu_flow(menu, "Settings", (MenuItem){"Back", .choose = go_back});
}

const Screen SETTINGS_SCREEN = {.is_submenu = true, .list = list};
