#include "app/app.h"
#include "app/prefs.h"

static const char *const LABELS[SIDES * CONTROLS] = {
    "Left player: up, jump",   "Left player: down",       "Left player: walk left",
    "Left player: walk right", "Left player: fire",       "Right player: up, jump",
    "Right player: down",      "Right player: walk left", "Right player: walk right",
    "Right player: fire"};

/* The bindings are the first rows, in the order of their options. */
static void await_key(App *app) {
    app->rebinding = OPTION_KEYS + app->screens[app->depth - 1].selected;
}

static void swap_pads(App *app) {
    pads_swap(&app->controls.pads);
}

static void reset_keys(App *app) {
    Error error;
    OptionSet changed = 0;
    for (int id = OPTION_KEYS; id < OPTION_COUNT; id++) {
        options_set(app->options, id, option_at(id)->initial, &error);
        changed |= option_bit(id);
    }
    prefs_save(app, changed);
}

static void list(App *app, Menu *menu) {
    static const char *const seated[] = {"None found", "Left", "Right", "Both"};
    const Pad *pads = app->controls.pads.seats;
    menu->panel.heading = "Keys and controllers";
    menu->panel.top = 168;
    if (app->rebinding)
        menu->panel.footer = "Esc cancel";
    for (int id = OPTION_KEYS; id < OPTION_COUNT; id++) {
        char key[NUMBER_SIZE];
        keyboard_label(&app->canvas, (int)options_number(app->options, id), key);
        menu_add(menu,
                 (Item){LABELS[id - OPTION_KEYS], id == app->rebinding ? "Press a key" : key,
                        "A key that is already in use swaps with this one", .choose = await_key});
    }
    menu_add(menu, (Item){"Swap controller sides",
                          seated[(pads[0].controller != NULL) + 2 * (pads[1].controller != NULL)],
                          .choose = swap_pads});
    menu_add(menu, (Item){"Reset the keys", .choose = reset_keys});
    menu_add(menu, (Item){"Back", .choose = app_close_screen});
}

static bool command(App *app, Command command) {
    if (!app->rebinding)
        return submenu_command(app, command);
    if (command.repeat || command.type == COMMAND_POINT)
        return true;
    const bool offered = command.key != 0 && command.type != COMMAND_ESCAPE;
    if (offered && keys_can_bind(command.key))
        prefs_save(app, options_bind(app->options, app->rebinding, command.key));
    else if (offered)
        app_notice(app, "That key has a job of its own, and cannot be bound");
    app->rebinding = 0;
    return true;
}

const Screen KEYS_SCREEN = {list, command, submenu_update, submenu_draw};
