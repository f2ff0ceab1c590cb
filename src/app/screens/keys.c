#include "app/screens/keys.h"

#include "app/input/keyboard.h"

static const char *const LABELS[SIDES][CONTROLS] = {
    {[CONTROL_UP] = "Left player: up, jump",
     [CONTROL_DOWN] = "Left player: down",
     [CONTROL_LEFT] = "Left player: walk left",
     [CONTROL_RIGHT] = "Left player: walk right",
     [CONTROL_ACTION] = "Left player: fire"},
    {[CONTROL_UP] = "Right player: up, jump",
     [CONTROL_DOWN] = "Right player: down",
     [CONTROL_LEFT] = "Right player: walk left",
     [CONTROL_RIGHT] = "Right player: walk right",
     [CONTROL_ACTION] = "Right player: fire"},
};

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
    keyboard_label(screen->canvas, screen->options->values->prefs.keys[side][control], key);
    menu_add(menu, (Item){LABELS[side][control],
                          screen->waiting && screen->binding == id ? "Press a key" : key,
                          "A key that is already in use swaps with this one", id,
                          .choose_option = await_key});
}

static const char *seated_pads(const Pads *pads) {
    if (pads->seats[0].controller)
        return pads->seats[1].controller ? "Both" : "Left";
    return pads->seats[1].controller ? "Right" : "None found";
}

static void list(void *self, Menu *menu) {
    const KeysScreen *screen = self;
    menu->panel.heading = "Keys and controllers";
    menu->panel.top = 168;
    if (screen->waiting)
        menu->panel.footer = "Esc cancel";
    for (int side = 0; side < SIDES; side++) {
        for (int control = 0; control < CONTROLS; control++)
            add_binding(screen, menu, side, control);
    }
    menu_add(menu, (Item){"Swap controller sides", seated_pads(screen->pads), .choose = swap_pads});
    menu_add(menu, (Item){"Reset the keys", .choose = reset_keys});
    menu_add(menu, (Item){"Back", .choose = go_back});
}

static bool command(void *self, Command command) {
    KeysScreen *screen = self;
    if (!screen->waiting)
        return false;
    if (command.repeat || command.type == COMMAND_POINT)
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

const Screen KEYS_SCREEN = {
    .is_submenu = true, .list = list, .command = command, .wants_every_key = is_waiting};
