/* The settings screen, and the screen for keys and controllers that opens from it. */
#include "app/common/menu.h"
#include "app/input/keyboard.h"
#include "app/match/match_card.h"
#include "app/phones/phones.h"
#include "config/languages.h"

/* A rule's line of help also says when a change takes effect. */
static void add_rule(const Context *context, Menu *menu, int id, const char *label,
                     const char *help) {
    const bool in_tour = context->is_in_match && context->current->progress.stage != NO_STAGE;
    TextBuffer line;
    text_set(&line, "%s. %s", help, in_tour ? tr("Not in the Tour") : tr("From the next match on"));
    menu_add_option(menu, MENU_FLOW, context->options,
                    (MenuItem){label, .help = menu_keep(menu, line.text), .id = id});
}

static void add_rules(const Context *context, Menu *menu) {
    static const char *const sizes[PLACE_COUNT] = {
        TR_MARK("Left paddle size"), TR_MARK("Right paddle size"), TR_MARK("Bottom paddle size"),
        TR_MARK("Top paddle size")};
    for (int side = 0; side < SIDES; side++)
        add_rule(context, menu, OPTION_P1_PADDLE_SIZE + side,
                 tr(sizes[current_side_place(context, side)]),
                 tr("Longer helps the weaker player"));
    add_rule(context, menu, OPTION_SPEEDUP, tr("Speed-up"),
             tr("What the ball gains with each hit"));
    add_rule(context, menu, OPTION_WARNING, tr("Warning"),
             tr("The time to reach a shot, above speed 1,500"));
    add_rule(context, menu, OPTION_PICKUPS, tr("Pickups"), tr("In any arena, or the arena's own"));
}

static void list(void *self, Menu *menu) {
    const Context *context = self;
    UserOptions *options = context->options;
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Keys and controllers"), .action = ACTION_OPEN, .id = SCREEN_KEYS});
    if (languages_are_built())
        menu_add_option(menu, MENU_FLOW, options,
                        (MenuItem){tr("Language"), .icon = ICON_LANGUAGE, .id = OPTION_LANGUAGE});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Assists"), .help = tr("Larger text, more contrast, and an easier game"),
                        .action = ACTION_OPEN, .id = SCREEN_ASSISTS});
    if (context->phones->server) /* so that a paused match can reach them */
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr("Phones"), .action = ACTION_OPEN, .id = SCREEN_PHONES});
    if (!context->current->peer) /* online, the rules are agreed in the lobby */
        add_rules(context, menu);
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){tr("Theme"), .id = OPTION_THEME});
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){tr("Volume"), .id = OPTION_VOLUME});
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){tr("Mute"), .id = OPTION_MUTE});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){tr("Full screen"), .id = OPTION_FULLSCREEN});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){tr("Reduced motion"), .help = tr("No sparks, flashes or shake"),
                               .id = OPTION_REDUCED_MOTION});
    menu_add_option(
        menu, MENU_FLOW, options,
        (MenuItem){tr("Automatic replays"),
                   .help = keyboard_has_shortcut(&context->controls->keyboard,
                                                 &options->values->prefs, 'r')
                               ? tr("After a match point or a long rally. R replays any point")
                               : tr("After a match point or a long rally"),
                   .id = OPTION_REPLAYS});
    menu_flow(menu, tr("Settings"));
}

const Screen SETTINGS_SCREEN = {.on_back = ACTION_BACK, .list = list};

/* Binding keys, and giving controllers to players. */

typedef struct {
    Context *context;
    bool waiting; /* the next key pressed will be bound */
    int binding;  /* the OptionId that is being rebound */
} KeysScreen;

/* What a key does, for a back player and for a forward one. */
static const char *const JOBS[CONTROLS][2] = {
    [CONTROL_UP] = {TR_MARK("up, jump"), TR_MARK("up")},
    [CONTROL_DOWN] = {TR_MARK("down"), TR_MARK("down")},
    [CONTROL_LEFT] = {TR_MARK("walk left"), TR_MARK("left")},
    [CONTROL_RIGHT] = {TR_MARK("walk right"), TR_MARK("right")},
    [CONTROL_ACTION] = {TR_MARK("fire, swing"), TR_MARK("fire")},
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

/* Such as "Left: down". */
static const char *label_seat(const KeysScreen *screen, Menu *menu, int seat, const char *what) {
    const SidePlace place = current_side_place(screen->context, player_side(seat));
    TextBuffer label;
    text_set(&label, "%s: %s",
             seat < SIDES ? place_name(place) : place_name_in_doubles(place, true), what);
    return menu_keep(menu, label.text);
}

static void add_binding(const KeysScreen *screen, Menu *menu, int seat, int control) {
    const int id = OPTION_KEYS + seat * CONTROLS + control;
    char key[NUMBER_SIZE];
    keyboard_label(menu->canvas, screen->context->options->values->prefs.keys[seat][control], key);
    menu_add(menu, MENU_FLOW,
             (MenuItem){label_seat(screen, menu, seat, tr(JOBS[control][seat / SIDES])),
                        screen->waiting && screen->binding == id ? tr("Press a key") : key,
                        .help = screen->waiting
                                    ? tr("Esc cancels")
                                    : tr("A key that is already in use swaps with this one"),
                        .id = id, .choose_id = await_key});
}

static const char *seated_pads(const KeysScreen *screen) {
    const bool has_pad[SIDES] = {screen->context->controls->pads.seats[0].controller != NULL,
                                 screen->context->controls->pads.seats[1].controller != NULL};
    if (has_pad[0] == has_pad[1])
        return has_pad[0] ? tr_in("controller", "Both") : tr_in("controller", "None found");
    return place_name(current_side_place(screen->context, has_pad[1]));
}

static MenuItem forward_pad_item(const KeysScreen *screen, Menu *menu, int seat) {
    return (MenuItem){
        label_seat(screen, menu, seat, tr_in("controller", "pad")),
        screen->context->controls->pads.seats[seat].controller ? tr_in("controller", "Has one")
                                                               : tr_in("controller", "None"),
        .help = tr("In doubles. Choose this to swap controllers with the back player"), .id = seat,
        .choose_id = swap_pads};
}

static void list_keys(void *self, Menu *menu) {
    const KeysScreen *screen = self;
    const MenuItem last[PLAYER_LIMIT] = {
        {tr("Swap controllers"), seated_pads(screen), .choose_id = swap_pads},
        {tr("Reset the keys"), .choose = reset_keys},
        forward_pad_item(screen, menu, 2),
        forward_pad_item(screen, menu, 3)};
    for (int seat = 0; seat < PLAYER_LIMIT; seat++) { /* a column each, or a page */
        for (int control = 0; control < CONTROLS; control++)
            add_binding(screen, menu, seat, control);
        menu_add(menu, MENU_FLOW, last[seat]);
    }
    menu_flow(menu, tr("Keys"));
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
