#include "app/screens/settings/keys.h"

#include "app/input/keyboard.h"

static const char *const LABELS[SIDES][CONTROLS] = {
    {[CONTROL_UP] = "Left: up, jump",
     [CONTROL_DOWN] = "Left: down",
     [CONTROL_LEFT] = "Left: walk left",
     [CONTROL_RIGHT] = "Left: walk right",
     [CONTROL_ACTION] = "Left: fire, swing"},
    {[CONTROL_UP] = "Right: up, jump",
     [CONTROL_DOWN] = "Right: down",
     [CONTROL_LEFT] = "Right: walk left",
     [CONTROL_RIGHT] = "Right: walk right",
     [CONTROL_ACTION] = "Right: fire, swing"},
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
             (Item){LABELS[side][control],
                    screen->waiting && screen->binding == id ? "Press a key" : key,
                    .help = screen->waiting ? "Esc cancels"
                                            : "A key that is already in use swaps with this one",
                    .id = id, .choose_id = await_key});
}

static const char *seated_pads(const Pads *pads) {
    if (pads->seats[0].controller)
        return pads->seats[1].controller ? "Both" : "Left";
    return pads->seats[1].controller ? "Right" : "None found";
}

static void list(void *self, Menu *menu) {
    const KeysScreen *screen = self;
    const Item last[SIDES] = {{"Swap controllers", seated_pads(screen->pads), .choose = swap_pads},
                              {"Reset the keys", .choose = reset_keys}};
    for (int side = 0; side < SIDES; side++) { /* a column each, or a page */
        for (int control = 0; control < CONTROLS; control++)
            add_binding(screen, menu, side, control);
        menu_add(menu, MENU_FLOW, last[side]);
    }
    menu_flow(menu, "Keys", (Item){"Back", .choose = go_back});
}

static bool command(void *self, Command command) {
    KeysScreen *screen = self;
    if (!screen->waiting)
        return false;
    if (command.repeat || command.type == COMMAND_POINT || command.type == COMMAND_PRESS)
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
