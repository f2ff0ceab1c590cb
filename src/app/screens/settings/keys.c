#include "app/screens/settings/keys.h"

#include "app/input/keyboard.h"
#include "app/screens/flow.h"

static const char *const LABELS[CONTROLS][PLACE_COUNT] = {
    [CONTROL_UP] = PLACE_NAMES(": up, jump"),        [CONTROL_DOWN] = PLACE_NAMES(": down"),
    [CONTROL_LEFT] = PLACE_NAMES(": walk left"),     [CONTROL_RIGHT] = PLACE_NAMES(": walk right"),
    [CONTROL_ACTION] = PLACE_NAMES(": fire, swing"),
};

static void enter(void *self) {
    KeysScreen *screen = self;
    screen->waiting = false; /* it may have been closed from outside, in the middle of a wait */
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

static void swap_pads(void *self) {
    const KeysScreen *screen = self;
    pads_swap(screen->pads);
}

static void reset_keys(void *self) {
    const KeysScreen *screen = self;
    Error error;
    OptionSet changed = 0;
    for (int id = OPTION_KEYS; id < OPTION_KEYS + SIDES * CONTROLS; id++) {
        options_set(screen->options->values, id, option_at(id)->initial, &error);
        changed |= option_bit(id);
    }
    user_options_save(screen->options, changed);
}

static void go_back(void *self) {
    const KeysScreen *screen = self;
    navigation_close(screen->navigation);
}

static void add_binding(const KeysScreen *screen, Menu *menu, int side, int control) {
    const int id = OPTION_KEYS + side * CONTROLS + control;
    char key[NUMBER_SIZE];
    keyboard_label(menu->canvas, screen->options->values->prefs.keys[side][control], key);
    menu_add(menu, MENU_FLOW,
             (MenuItem){LABELS[control][flow_side_place(screen->navigation, screen->current, side)],
                        screen->waiting && screen->binding == id ? "Press a key" : key,
                        .help = screen->waiting
                                    ? "Esc cancels"
                                    : "A key that is already in use swaps with this one",
                        .id = id, .choose_id = await_key});
}

static const char *seated_pads(const KeysScreen *screen) {
    static const char *const names[PLACE_COUNT] = PLACE_NAMES("");
    const bool has_pad[SIDES] = {screen->pads->seats[0].controller != NULL,
                                 screen->pads->seats[1].controller != NULL};
    if (has_pad[0] == has_pad[1])
        return has_pad[0] ? "Both" : "None found";
    return names[flow_side_place(screen->navigation, screen->current, has_pad[1])];
}

static void list(void *self, Menu *menu) {
    const KeysScreen *screen = self;
    const MenuItem last[SIDES] = {{"Swap controllers", seated_pads(screen), .choose = swap_pads},
                                  {"Reset the keys", .choose = reset_keys}};
    for (int side = 0; side < SIDES; side++) { /* a column each, or a page */
        for (int control = 0; control < CONTROLS; control++)
            add_binding(screen, menu, side, control);
        menu_add(menu, MENU_FLOW, last[side]);
    }
    menu_flow(menu, "Keys", (MenuItem){"Back", .choose = go_back});
}

static bool command(void *self, Command command) {
    KeysScreen *screen = self;
    if (!screen->waiting)
        return false;
    if (command.repeat || command.type == COMMAND_POINT || command.type == COMMAND_PRESS ||
        command.type == COMMAND_CANCEL)
        return true;
    const bool offered = command.key != 0 && command.type != COMMAND_ESCAPE;
    if (offered && !keyboard_refusal(command.key))
        user_options_save(screen->options,
                          options_bind(screen->options->values, screen->binding, command.key));
    else if (offered)
        notice_show(screen->notice, keyboard_refusal(command.key));
    screen->waiting = false;
    return true;
}

const Screen KEYS_SCREEN = {.is_submenu = true,
                            .enter = enter,
                            .list = list,
                            .command = command,
                            .wants_every_key = is_waiting};
