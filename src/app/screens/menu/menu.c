#include "app/screens/menu/menu.h"

#include "config/pickup_list.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

#include <assert.h>

static const Vec2 LIST_SIZE = {840, 560}; /* at the most */
static const double COLUMN_WIDTH = 264;   /* at the least */
static const double BACK_WIDTH = 72;
static const double PAGER_WIDTH = 96;
static const double HELP_HEIGHT = 20;

enum { COLUMN_LIMIT = 2 };

void menu_add(Menu *menu, Rect place, MenuItem item) {
    assert(menu->count < ITEM_LIMIT);
    Widget *widget = &menu->widgets[menu->count];
    *widget = (Widget){item.kind,
                       place,
                       item.label,
                       item.detail,
                       .accent = item.accent,
                       .steps = item.adjust || item.adjust_id || item.stepped || item.turns_page,
                       .chosen = item.chosen,
                       .icon = item.icon};
    SDL_utf8strlcpy(widget->value, item.value ? item.value : "", sizeof widget->value);
    item.value = NULL;
    menu->pages[menu->count] = -1;
    menu->items[menu->count++] = item;
}

static void name_value(int id, double value, char text[NUMBER_SIZE]) {
    const Option *option = option_at(id);
    if (option->kind == VALUE_SWITCH)
        SDL_strlcpy(text, value != 0 ? "On" : "Off", NUMBER_SIZE);
    else if (option->kind == VALUE_CHOICE)
        SDL_strlcpy(text, option->choices[(int)value], NUMBER_SIZE);
    else if (option->kind == VALUE_PICKUPS && value == PICKUPS_ALL)
        SDL_strlcpy(text, "all", NUMBER_SIZE);
    else if (option->kind == VALUE_PICKUPS)
        pickup_list_format((int)value, text, NUMBER_SIZE);
    else if (id == OPTION_POINTS && value == 0)
        SDL_strlcpy(text, "endless", NUMBER_SIZE);
    else if (id == OPTION_VOLUME || id == OPTION_SPEEDUP)
        (void)snprintf(text, NUMBER_SIZE, "%g%%", value);
    else
        text_number(value, text);
}

void menu_add_option(Menu *menu, Rect place, UserOptions *options, MenuItem item) {
    char value[NUMBER_SIZE];
    char text[2 * NUMBER_SIZE];
    name_value(item.id, user_options_value(options, item.id), value);
    (void)snprintf(text, sizeof text, "%s%s", item.value ? item.value : "", value);
    text[0] = (char)SDL_toupper(text[0]);
    item.value = text;
    item.stepped = options;
    menu_add(menu, place, item);
}

void menu_add_head(Menu *menu, Rect place, const char *heading) {
    char pages[NUMBER_SIZE];
    (void)snprintf(pages, sizeof pages, "%d / %d", menu->state->page + 1, menu->page_count);
    menu_add(menu, rect_cut_left(&place, BACK_WIDTH), (MenuItem){"Back", .action = ACTION_BACK});
    const Rect right = rect_cut_right(&place, menu->page_count > 1 ? PAGER_WIDTH : BACK_WIDTH);
    if (menu->page_count > 1)
        menu_add(menu, right,
                 (MenuItem){"Page", pages, .kind = WIDGET_STEPPER, .turns_page = true});
    menu->heading = heading;
    menu->heading_place = place;
}

void menu_add_question(Menu *menu, Rect place, const char *question, MenuItem safe,
                       MenuItem other) {
    const Rect buttons = rect_cut_bottom(&place, TOUCH_SIZE + 4);
    menu->heading = question;
    menu->heading_place = rect_cut_top(&place, TOUCH_SIZE);
    safe.accent = ACCENT_MAIN;
    menu_add(menu, rect_cell(buttons, 2, 1, 0), safe);
    menu_add(menu, rect_cell(buttons, 2, 1, 1), other);
}

static int columns_in(Rect room) {
    return SDL_clamp(rect_fit(rect_width(room), COLUMN_WIDTH), 1, COLUMN_LIMIT);
}

/* The items run down each column in turn. */
static void flow_items(Menu *menu, Rect room) {
    const int columns = columns_in(room);
    const int most = columns * SDL_max(rect_fit(rect_height(room), TOUCH_SIZE), 1);
    menu->page_count = (menu->count + most - 1) / most;
    const int rows = (menu->count - 1) / (menu->page_count * columns) + 1;
    room.max.y = real_min(room.max.y, room.min.y + rect_span(rows, TOUCH_SIZE + GAP));
    for (int i = 0; i < menu->count; i++) {
        menu->pages[i] = i / (rows * columns);
        menu->widgets[i].kind = WIDGET_ROW;
        menu->widgets[i].place =
            rect_cell(room, columns, rows, i % rows * columns + i / rows % columns);
    }
    menu->page_count = menu->pages[menu->count - 1] + 1;
}

static bool has_help(const Menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        if (menu->items[i].help)
            return true;
    }
    return false;
}

void menu_flow(Menu *menu, const char *heading) {
    Rect room = panel_content_area(menu->canvas);
    room = rect_limit_size(room, rect_is_portrait(room) ? vec2(LIST_SIZE.y - 40, LIST_SIZE.x)
                                                        : LIST_SIZE);
    const int rows = (menu->count - 1) / columns_in(room) + 1;
    room = rect_limit_size(room, vec2(HUGE_VAL, rect_span(rows + 2, TOUCH_SIZE + GAP)));
    const Rect head = rect_cut_top(&room, TOUCH_SIZE);
    if (has_help(menu))
        menu->help_place = rect_cut_bottom(&room, HELP_HEIGHT * (columns_in(room) == 1 ? 2 : 1));
    flow_items(menu, room);
    menu->state->page = SDL_min(menu->state->page, menu->page_count - 1);
    if (menu->state->focus < menu->count) /* the window may have changed its size */
        menu->state->page = menu->pages[menu->state->focus];
    menu_add_head(menu, head, heading);
}

void menu_draw(const Menu *menu, bool with_focus) {
    Canvas *canvas = menu->canvas;
    const char *help = menu->items[open_screen_item_of_interest(menu->state)].help;
    const TextStyle quiet = {SMALL_TEXT, canvas->theme->quiet, ALIGN_CENTER, 0};
    if (menu->heading)
        label_draw(canvas, menu->heading, menu->heading_place,
                   (TextStyle){30, canvas->theme->text, ALIGN_CENTER, 0});
    for (int i = 0; i < menu->count; i++) {
        Widget widget = menu->widgets[i];
        widget.is_hovered = menu->state->is_hovering && i == menu->state->hovered;
        if (menu_shows(menu, i))
            widget_draw(canvas, &widget, with_focus && i == menu->state->focus);
    }
    if (help && rect_height(menu->help_place) > HELP_HEIGHT)
        label_draw_lines(canvas, help, menu->help_place, quiet);
    else if (help && rect_height(menu->help_place) > 0)
        label_draw(canvas, help, menu->help_place, quiet);
}
