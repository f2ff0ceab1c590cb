#include "app/screens/menu.h"

#include "view/draw/shapes.h"
#include "view/ui/hud.h"

#include <assert.h>

static bool is_adjustable(const Item *item) {
    return item->adjust || item->stepped;
}

void menu_add(Menu *menu, Item item) {
    assert(menu->panel.count < ROW_LIMIT);
    Row *row = &menu->panel.rows[menu->panel.count];
    *row = (Row){.label = item.label, .adjustable = is_adjustable(&item), .help = item.help};
    SDL_utf8strlcpy(row->value, item.value ? item.value : "", sizeof row->value);
    item.value = NULL;
    menu->items[menu->panel.count++] = item;
}

void menu_add_option(Menu *menu, UserOptions *options, Item item) {
    const int id = item.option;
    const Option *option = option_at(id);
    const double value = user_options_value(options, id);
    char text[NUMBER_SIZE];
    if (option->kind == VALUE_SWITCH)
        SDL_strlcpy(text, value != 0 ? "On" : "Off", sizeof text);
    else if (option->kind == VALUE_CHOICE)
        SDL_strlcpy(text, option->choices[(int)value], sizeof text);
    else if (id == OPTION_POINTS && value == 0)
        SDL_strlcpy(text, "Endless", sizeof text);
    else if (id == OPTION_VOLUME || id == OPTION_SPEEDUP)
        (void)snprintf(text, sizeof text, "%g%%", value);
    else
        hud_speed_text(value, text);
    text[0] = (char)SDL_toupper(text[0]);
    item.value = text;
    item.stepped = options;
    menu_add(menu, item);
}

static void blip(Sound *sound) {
    sound_play(sound, SOUND_MENU, COURT_WIDTH / 2, 0);
}

static void adjust(const Item *item, void *screen, int step) {
    if (item->stepped)
        user_options_step(item->stepped, item->option, step);
    if (item->adjust)
        item->adjust(screen, step);
}

/* A `step` of 0 chooses the item, and any other adjusts it. */
static void act(const Item *item, void *screen, Sound *sound, int step) {
    if (step == 0 && item->choose)
        item->choose(screen);
    else if (step == 0 && item->choose_option)
        item->choose_option(screen, item->option);
    else if (is_adjustable(item))
        adjust(item, screen, step == 0 ? 1 : step);
    else
        return;
    blip(sound);
}

/* The row that a command selects, or -1. `step` is as for panel_row_at. */
static int row_for(const Menu *menu, Command command, int *step) {
    const int count = menu->panel.count;
    if (command.type == COMMAND_UP || command.type == COMMAND_DOWN)
        return (menu->panel.selected + (command.type == COMMAND_UP ? count - 1 : 1)) % count;
    if (command.type == COMMAND_POINT || command.type == COMMAND_CLICK)
        return panel_row_at(&menu->panel, command.at, step);
    for (int row = 0; row < count && command.type == COMMAND_ESCAPE; row++) {
        if (menu->items[row].on_escape)
            return row;
    }
    return menu->panel.selected;
}

void menu_command(const Menu *menu, Navigation *navigation, Sound *sound, Command command) {
    int step = 0;
    const int row = row_for(menu, command, &step);
    if (row < 0)
        return;
    const Item *item = &menu->items[row];
    if (row != navigation_selected(navigation) ||
        (command.type == COMMAND_ESCAPE && item->on_escape))
        blip(sound);
    navigation_select(navigation, row);

    if (command.type == COMMAND_LEFT || command.type == COMMAND_RIGHT)
        act(item, menu->screen, sound, command.type == COMMAND_LEFT ? -1 : 1);
    else if (command.type == COMMAND_CLICK || (command.type == COMMAND_ACCEPT && !command.repeat))
        act(item, menu->screen, sound, step);
}

void menu_veil(Canvas *canvas, const Navigation *navigation, double opacity) {
    shape_veil(canvas, opacity);
    canvas->opacity =
        canvas->reduced_motion ? 1 : real_min(0.3 + navigation->age / MENU_FADE_SECONDS, 1);
}
