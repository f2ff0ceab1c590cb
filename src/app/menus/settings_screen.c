/* The settings screen, and the screen for keys and controllers that opens from it. */
#include "app/common/menu.h"
#include "app/input/keyboard.h"
#include "app/match/match_card.h"
#include "app/phones/phones.h"
#include "config/languages.h"

/* A rule's line of help, which also says when a change takes effect. */
#define RULE_HELP(in_tour, words)                                                                  \
    ((in_tour) ? words ". Not in the Tour" : words ". From the next match on")

static void add_rules(const Context *context, Menu *menu) {
    static const char *const size_labels[PLACE_COUNT] = PLACE_NAMES(" paddle size");
    static const OptionId sizes[SIDES] = {OPTION_P1_PADDLE_SIZE, OPTION_P2_PADDLE_SIZE};
    UserOptions *options = context->options;
    const bool in_tour = context->is_in_match && context->current->progress.stage != NO_STAGE;
    for (int side = 0; side < SIDES; side++)
        menu_add_option(menu, MENU_FLOW, options,
                        (MenuItem){size_labels[current_side_place(context, side)],
                                   .help = RULE_HELP(in_tour, "Longer helps the weaker player"),
                                   .id = (int)sizes[side]});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){"Speed-up",
                               .help = RULE_HELP(in_tour, "What the ball gains with each hit"),
                               .id = OPTION_SPEEDUP});
    menu_add_option(
        menu, MENU_FLOW, options,
        (MenuItem){"Warning",
                   .help = RULE_HELP(in_tour, "The time to reach a shot, above speed 1,500"),
                   .id = OPTION_WARNING});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){"Pickups",
                               .help = RULE_HELP(in_tour, "In any arena, or the arena's own"),
                               .id = OPTION_PICKUPS});
}

static void list(void *self, Menu *menu) {
    const Context *context = self;
    UserOptions *options = context->options;
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Keys and controllers", .action = ACTION_OPEN, .id = SCREEN_KEYS});
    if (languages_are_built())
        menu_add_option(menu, MENU_FLOW, options,
                        (MenuItem){tr("Language"), .id = OPTION_LANGUAGE});
    menu_add(menu, MENU_FLOW,
             (MenuItem){"Assists", .help = "Larger text, more contrast, and an easier game",
                        .action = ACTION_OPEN, .id = SCREEN_ASSISTS});
    if (context->phones->server) /* so that a paused match can reach them */
        menu_add(menu, MENU_FLOW, (MenuItem){"Phones", .action = ACTION_OPEN, .id = SCREEN_PHONES});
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
                   .help = keyboard_has_shortcut(&context->controls->keyboard,
                                                 &options->values->prefs, 'r')
                               ? "After a match point or a long rally. R replays any point"
                               : "After a match point or a long rally",
                   .id = OPTION_REPLAYS});
    menu_flow(menu, "Settings");
}

const Screen SETTINGS_SCREEN = {.on_back = ACTION_BACK, .list = list};

/* Binding keys, and giving controllers to players. */

typedef struct {
    Context *context;
    bool waiting; /* the next key pressed will be bound */
    int binding;  /* the OptionId that is being rebound */
} KeysScreen;

static const char *const LABELS[CONTROLS][PLACE_COUNT] = {
    [CONTROL_UP] = PLACE_NAMES(": up, jump"),        [CONTROL_DOWN] = PLACE_NAMES(": down"),
    [CONTROL_LEFT] = PLACE_NAMES(": walk left"),     [CONTROL_RIGHT] = PLACE_NAMES(": walk right"),
    [CONTROL_ACTION] = PLACE_NAMES(": fire, swing"),
};

static const char *const FORWARD_LABELS[CONTROLS][PLACE_COUNT] = {
    [CONTROL_UP] = PLACE_NAMES(" forward: up"),
    [CONTROL_DOWN] = PLACE_NAMES(" forward: down"),
    [CONTROL_LEFT] = PLACE_NAMES(" forward: left"),
    [CONTROL_RIGHT] = PLACE_NAMES(" forward: right"),
    [CONTROL_ACTION] = PLACE_NAMES(" forward: fire"),
};

static void enter(void *self) {
    KeysScreen *screen = self;
    screen->waiting = false; /* the navigator may have closed the screen during a wait */
}

static void await_key(void *self, int option) {
    KeysScreen *screen = self;
    screen->waiting = true;
    screen->binding = option;
}

static bool is_waiting(const void *self) {
    const KeysScreen *screen = self;
    return screen->waiting;
}

/* A forward player swaps with the partner, and p1 with p2. */
static void swap_pads(void *self, int seat) {
    const KeysScreen *screen = self;
    pads_swap(&screen->context->controls->pads, seat, seat < SIDES ? 1 : player_partner(seat));
}

static void reset_keys(void *self) {
    const KeysScreen *screen = self;
    Error error;
    OptionSet changed = 0;
    for (int id = OPTION_KEYS; id < OPTION_COUNT; id++) {
        options_set(screen->context->options->values, id, option_at(id)->initial, &error);
        changed |= option_bit(id);
    }
    user_options_save(screen->context->options, changed);
}

static void add_binding(const KeysScreen *screen, Menu *menu, int seat, int control) {
    const SidePlace place = current_side_place(screen->context, player_side(seat));
    const int id = OPTION_KEYS + seat * CONTROLS + control;
    char key[NUMBER_SIZE];
    keyboard_label(menu->canvas, screen->context->options->values->prefs.keys[seat][control], key);
    menu_add(menu, MENU_FLOW,
             (MenuItem){(seat < SIDES ? LABELS : FORWARD_LABELS)[control][place],
                        screen->waiting && screen->binding == id ? "Press a key" : key,
                        .help = screen->waiting
                                    ? "Esc cancels"
                                    : "A key that is already in use swaps with this one",
                        .id = id, .choose_id = await_key});
}

static const char *seated_pads(const KeysScreen *screen) {
    static const char *const names[PLACE_COUNT] = PLACE_NAMES("");
    const bool has_pad[SIDES] = {screen->context->controls->pads.seats[0].controller != NULL,
                                 screen->context->controls->pads.seats[1].controller != NULL};
    if (has_pad[0] == has_pad[1])
        return has_pad[0] ? "Both" : "None found";
    return names[current_side_place(screen->context, has_pad[1])];
}

static MenuItem forward_pad_item(const KeysScreen *screen, int seat) {
    static const char *const labels[PLACE_COUNT] = PLACE_NAMES(" forward: pad");
    return (MenuItem){labels[current_side_place(screen->context, player_side(seat))],
                      screen->context->controls->pads.seats[seat].controller ? "Has one" : "None",
                      .help = "In doubles. Choose this to swap controllers with the back player",
                      .id = seat, .choose_id = swap_pads};
}

static void list_keys(void *self, Menu *menu) {
    const KeysScreen *screen = self;
    const MenuItem last[PLAYER_LIMIT] = {
        {"Swap controllers", seated_pads(screen), .choose_id = swap_pads},
        {"Reset the keys", .choose = reset_keys},
        forward_pad_item(screen, 2),
        forward_pad_item(screen, 3)};
    for (int seat = 0; seat < PLAYER_LIMIT; seat++) { /* a column each, or a page */
        for (int control = 0; control < CONTROLS; control++)
            add_binding(screen, menu, seat, control);
        menu_add(menu, MENU_FLOW, last[seat]);
    }
    menu_flow(menu, "Keys");
}

static Action command(void *self, Command command) {
    KeysScreen *screen = self;
    if (!screen->waiting)
        return action_of(ACTION_NONE);
    if (command.repeat || command.type == COMMAND_POINT || command.type == COMMAND_PRESS ||
        command.type == COMMAND_CANCEL)
        return action_of(ACTION_REDRAW);
    const bool offered = command.key != 0 && command.type != COMMAND_ESCAPE;
    if (offered && !keyboard_refusal(command.key))
        user_options_save(screen->context->options, options_bind(screen->context->options->values,
                                                                 screen->binding, command.key));
    else if (offered)
        notice_show(screen->context->notice, keyboard_refusal(command.key));
    screen->waiting = false;
    return action_of(ACTION_REDRAW);
}

const Screen KEYS_SCREEN = {sizeof(KeysScreen), .on_back = ACTION_BACK,
                            .enter = enter,     .list = list_keys,
                            .command = command, .wants_every_key = is_waiting};
