#include "app/screens/menu.h"

#include "app/app.h"

#include <assert.h>

void menu_add(Menu *menu, Item item) {
    assert(menu->panel.count < ROW_LIMIT);
    Row *row = &menu->panel.rows[menu->panel.count];
    *row = (Row){.label = item.label, .adjustable = item.adjust != NULL, .help = item.help};
    SDL_utf8strlcpy(row->value, item.value ? item.value : "", sizeof row->value);
    item.value = NULL;
    menu->items[menu->panel.count++] = item;
}

static void blip(App *app) {
    sound_play(&app->sound, SOUND_MENU, COURT_WIDTH / 2, 0);
}

/* A `step` of 0 chooses the item, and any other adjusts it. */
static void act(const Item *item, App *app, int step) {
    if (step == 0 && item->choose)
        item->choose(app);
    else if (item->adjust)
        item->adjust(app, item->option, step == 0 ? 1 : step);
    else
        return;
    blip(app);
}

void menu_command(const Menu *menu, App *app, int *selected, Command command) {
    const int count = menu->panel.count;
    int row = menu->panel.selected;
    int step = 0;
    if (command.type == COMMAND_UP || command.type == COMMAND_DOWN)
        row = (row + (command.type == COMMAND_UP ? count - 1 : 1)) % count;
    else if (command.type == COMMAND_POINT || command.type == COMMAND_CLICK)
        row = panel_row_at(&menu->panel, command.at, &step);
    if (row < 0)
        return;
    if (row != *selected)
        blip(app);
    *selected = row;

    if (command.type == COMMAND_LEFT || command.type == COMMAND_RIGHT)
        act(&menu->items[row], app, command.type == COMMAND_LEFT ? -1 : 1);
    else if (command.type == COMMAND_CLICK || (command.type == COMMAND_ACCEPT && !command.repeat))
        act(&menu->items[row], app, step);
}
