/* The list of settings. */
#include "app/match/current.h"
#include "app/screens/menu/menu.h"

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

static void add_rules(const Context *context, Menu *menu) {
    const bool in_tour = context->is_in_match && context->current->progress.stage != NO_STAGE;
    for (int i = 0; i < (int)SDL_arraysize(RULES); i++) {
        const SidePlace place = i < SIDES ? current_side_place(context, i) : PLACE_LEFT;
        menu_add_option(menu, MENU_FLOW, context->options,
                        (MenuItem){RULES[i].labels[place], .help = RULES[i].help[in_tour],
                                   .id = (int)RULES[i].id});
    }
}

static void list(void *self, Menu *menu) {
    const Context *context = self;
    UserOptions *options = context->options;
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Keys and controllers", .action = ACTION_OPEN, .id = SCREEN_KEYS});
    if (!context->current->peer) /* online, the rules are agreed in the lobby */
        add_rules(context, menu);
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
    menu_flow(menu, "Settings");
}

const Screen SETTINGS_SCREEN = {.on_back = ACTION_BACK, .list = list};
