#include "app/common/menu.h"

#include "config/languages.h"
#include "config/options.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

#include <assert.h>
#include <stdlib.h>

static const Vec2 LIST_SIZE = {840, 560}; /* maximum */
static const double COLUMN_WIDTH = 264;   /* minimum */
static const double BACK_WIDTH = 72;
static const double PAGER_WIDTH = 96;
static const double HELP_HEIGHT = 20;
static const double CARD_WIDTH = 480, CARD_PADDING = 14, QUESTION_TEXT = 17;

/* When Left or Right looks for the nearest item, vertical distance counts this many times over. */
static const double DRIFT_COST = 3;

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
                       .kit = item.kit,
                       .icon = item.icon};
    SDL_utf8strlcpy(widget->value, item.value ? item.value : "", sizeof widget->value);
    item.value = NULL;
    menu->pages[menu->count] = -1;
    menu->items[menu->count++] = item;
}

const char *menu_keep(Menu *menu, const char *text) {
    char *kept = menu->kept + menu->kept_size;
    const size_t length = SDL_utf8strlcpy(kept, text, sizeof menu->kept - menu->kept_size);
    menu->kept_size = SDL_min(menu->kept_size + length + 1, sizeof menu->kept - 1);
    return kept;
}

static Phrase describe_pickups(int value) {
    TextBuffer list = {""};
    if (value == PICKUPS_OF_ARENA)
        return phrase_of(tr_in("pickups", "Arena"));
    if (value == PICKUPS_ALL || value == 0)
        return phrase_of(value != 0 ? tr_in("pickups", "All") : tr_in("pickups", "None"));
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if ((PickupSet)value & pickup_bit(kind))
            text_append(&list, "%s%s", *list.text ? ", " : "",
                        tr(pickup_at((PickupKind)kind)->label));
    }
    return phrase_of(list.text);
}

/* A value that `is_named` says what it is of, as no label stands beside it. */
static Phrase describe_option(const UserOptions *options, int id, bool is_named) {
    const Option *option = option_at(id);
    const double value = user_options_value(options, id);
    char amount[NUMBER_SIZE];
    if (option->kind == VALUE_SWITCH || (id == OPTION_WARNING && value == 0))
        return phrase_of(value != 0 ? tr("On") : tr("Off"));
    if (id == OPTION_LANGUAGE)
        return phrase_of(language_name((int)value));
    if (id == OPTION_THEME)
        return phrase_of(value == THEME_DEFAULT ? tr_in("theme", "Default")
                                                : option->choices[(int)value]);
    if (option->kind == VALUE_PICKUPS)
        return describe_pickups((int)value);
    assert(option->kind == VALUE_NUMBER);
    if (option->unit == UNIT_SECONDS) /* TRANSLATORS: seconds. */
        return tr_format("%g s", value);
    if (option->unit == UNIT_PERCENT)
        return tr_format("%g%%", value);
    text_amount(value, amount);
    if (id == OPTION_POINTS && value == 0)
        return phrase_of(tr("Endless"));
    if (id == OPTION_POINTS && is_named) /* TRANSLATORS: the points that win. Keep it short. */
        return tr_format("To %s", amount);
    return id == OPTION_BALL_SPEED && is_named ? tr_format("Speed %s", amount) : phrase_of(amount);
}

double menu_option_width(Canvas *canvas, const UserOptions *options, int id) {
    return widget_stepper_width(canvas, describe_option(options, id, true).text);
}

void menu_add_option(Menu *menu, Rect place, UserOptions *options, MenuItem item) {
    const bool is_named = item.kind == WIDGET_STEPPER &&
                          (item.id != OPTION_BALL_SPEED ||
                           menu_option_width(menu->canvas, options, item.id) <= rect_width(place));
    const Phrase value = describe_option(options, item.id, is_named);
    item.value = value.text;
    item.value_says_label = is_named && item.id == OPTION_BALL_SPEED;
    item.stepped = options;
    menu_add(menu, place, item);
}

void menu_add_header(Menu *menu, Rect place, const char *heading) {
    char pages[NUMBER_SIZE];
    (void)snprintf(pages, sizeof pages, "%d / %d", menu->state->page + 1, menu->page_count);
    menu_add(menu, rect_cut_left(&place, BACK_WIDTH),
             (MenuItem){tr("Back"), .action = ACTION_BACK});
    const Rect right = rect_cut_right(&place, menu->page_count > 1 ? PAGER_WIDTH : BACK_WIDTH);
    if (menu->page_count > 1)
        menu_add(menu, right,
                 (MenuItem){tr("Page"), pages, .kind = WIDGET_STEPPER, .turns_page = true});
    menu->heading = heading;
    menu->heading_place = place;
}

/* The answers share a row if all of them fit. */
void menu_ask(Menu *menu, Question question) {
    const Rect area = rect_limit_size(panel_content_area(menu->canvas), vec2(CARD_WIDTH, HUGE_VAL));
    const double width = rect_width(area) - 2 * CARD_PADDING;
    double widest = 0;
    int count = 0;
    for (int i = 0; i < ANSWER_LIMIT; i++) {
        if (!question.answers[i].label)
            continue;
        widest =
            real_max(widest, text_width(menu->canvas, question.answers[i].label, QUESTION_TEXT));
        question.answers[count++] = question.answers[i];
    }
    const int rows = rect_span(count, widest + 2 * GAP) > width ? count : 1;
    const double answers = rect_span(rows, TOUCH_SIZE);
    SDL_utf8strlcpy(menu->question, question.text ? question.text : "", sizeof menu->question);
    const double text = label_height(menu->canvas, menu->question, QUESTION_TEXT, width);
    menu->card = rect_limit_size(
        area, vec2(CARD_WIDTH, TOUCH_SIZE + text + answers + 3 * GAP + 2 * CARD_PADDING));
    menu->question_place = rect_inset(menu->card, CARD_PADDING);
    menu->heading = question.heading;
    menu->heading_place = rect_cut_top(&menu->question_place, TOUCH_SIZE);
    const Rect buttons = rect_cut_bottom(&menu->question_place, answers);
    question.answers[0].accent = ACCENT_MAIN;
    for (int i = 0; i < count; i++)
        menu_add(menu, rect_cell(buttons, count / rows, rows, i), question.answers[i]);
}

void menu_toggle_question(void *self) {
    OpenScreen *top = (*(Context **)self)->top;
    top->is_asking = !top->is_asking;
    top->asked_by = top->is_asking ? top->focus : top->asked_by;
    top->focus = top->is_asking ? 0 : top->asked_by;
}

static int columns_in(Rect room) {
    return SDL_clamp(rect_fit(rect_width(room), COLUMN_WIDTH), 1, COLUMN_LIMIT);
}

/* The items run down each column in turn. */
static void flow_items(Menu *menu, Rect room) {
    const int columns = columns_in(room);
    const int per_page = columns * SDL_max(rect_fit(rect_height(room), TOUCH_SIZE), 1);
    menu->page_count = (menu->count + per_page - 1) / per_page;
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
    const Rect header = rect_cut_top(&room, TOUCH_SIZE);
    if (has_help(menu))
        menu->help_place = rect_cut_bottom(&room, HELP_HEIGHT * (columns_in(room) == 1 ? 2 : 1));
    flow_items(menu, room);
    menu->state->page = SDL_min(menu->state->page, menu->page_count - 1);
    if (menu->state->focus < menu->count) /* the window may have changed its size */
        menu->state->page = menu->pages[menu->state->focus];
    menu_add_header(menu, header, heading);
}

void menu_draw(const Menu *menu, bool with_focus) {
    Canvas *canvas = menu->canvas;
    const char *help = menu->items[open_screen_highlighted_item(menu->state)].help;
    const TextStyle quiet = {SMALL_TEXT, canvas->theme->muted, ALIGN_CENTER, 0};
    Rect question = menu->question_place;
    if (rect_width(menu->card) > 0) {
        panel_draw_card(canvas, menu->card, canvas->theme->line);
        label_draw_paragraph(canvas, menu->question, &question,
                             (TextStyle){QUESTION_TEXT, canvas->theme->muted, ALIGN_CENTER, 0});
    }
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

static int reachable_count(const Menu *menu) {
    int count = 0;
    while (count < menu->count && !menu->items[count].pointer_only)
        count++;
    return count;
}

/* Are these two items neighbours in a row of buttons? Steppers never are, as Left and Right change
   their values. */
static bool in_one_row(const Menu *menu, int a, int b) {
    const Widget *first = &menu->widgets[SDL_min(a, b)];
    const Widget *second = &menu->widgets[SDL_max(a, b)];
    return !first->steps && !second->steps && menu->pages[a] == menu->pages[b] && abs(a - b) == 1 &&
           first->place.min.y == second->place.min.y && first->place.min.x < second->place.min.x;
}

/* Moves to the next (1) or previous (-1) row: to the item in line with `from`, or else to the row's
   first. */
static int move_in_order(const Menu *menu, int from, int step) {
    const int count = reachable_count(menu);
    const double x = rect_center(menu->widgets[from].place).x;
    if (count == 0)
        return from;
    int first = from;
    while (first + step >= 0 && first + step < count && in_one_row(menu, first, first + step))
        first += step;
    first = (first + step + count) % count;
    while (first > 0 && in_one_row(menu, first - 1, first))
        first--;
    for (int at = first + 1; at < count && in_one_row(menu, at - 1, at); at++) {
        if (menu->keeps_column && x > menu->widgets[at - 1].place.max.x)
            first = at;
        if (fabs(x - rect_center(menu->widgets[at].place).x) < GAP)
            return at;
    }
    return first;
}

static int move_sideways(const Menu *menu, int from, int step) {
    const Rect here = menu->widgets[from].place;
    int best = from;
    double least = HUGE_VAL;
    for (int i = 0; i < reachable_count(menu); i++) {
        const Rect there = menu->widgets[i].place;
        const double along = step > 0 ? there.min.x - here.max.x : here.min.x - there.max.x;
        const double drift = real_max(
            real_max(there.min.y - rect_center(here).y, rect_center(here).y - there.max.y), 0);
        if (menu_shows(menu, i) && along >= 0 && along + DRIFT_COST * drift < least) {
            least = along + DRIFT_COST * drift;
            best = i;
        }
    }
    return best;
}

/* Up and Down go through the items in order, but take a row of buttons as one. Left and Right go to
   the nearest item that way. Returns `from` if there is nowhere to go. */
static int focus_move(const Menu *menu, int from, CommandType direction) {
    if (direction == COMMAND_UP || direction == COMMAND_DOWN)
        return move_in_order(menu, from, direction == COMMAND_UP ? -1 : 1);
    return move_sideways(menu, from, direction == COMMAND_LEFT ? -1 : 1);
}

static void play_menu_sound(Sound *sound) {
    sound_play(sound, SOUND_MENU, COURT_WIDTH / 2, 0);
}

static void *owner_of(const Menu *menu, const MenuItem *item) {
    return item->owner ? item->owner : menu->screen;
}

static void adjust(const Menu *menu, const MenuItem *item, int step) {
    OpenScreen *state = menu->state;
    if (item->stepped)
        user_options_step(item->stepped, item->id, step);
    if (item->adjust)
        item->adjust(owner_of(menu, item), step);
    if (item->adjust_id)
        item->adjust_id(owner_of(menu, item), item->id, step);
    if (item->turns_page)
        state->page = (state->page + step + menu->page_count) % menu->page_count;
}

/* A `step` of 0 chooses the item, and any other adjusts it. */
static Action act(const Menu *menu, int index, Sound *sound, int step) {
    const MenuItem *item = &menu->items[index];
    Action action = action_with(item->action, item->id);
    if (menu->widgets[index].steps)
        adjust(menu, item, step == 0 ? 1 : step);
    else if (item->choose)
        item->choose(owner_of(menu, item));
    else if (item->choose_id)
        item->choose_id(owner_of(menu, item), item->id);
    else if (item->decide)
        action = item->decide(owner_of(menu, item), item->id);
    play_menu_sound(sound);
    return action.type == ACTION_NONE ? action_of(ACTION_REDRAW) : action;
}

static bool give_focus(const Menu *menu, int index) {
    if (index < 0 || index == menu->state->focus || menu->items[index].pointer_only)
        return false;
    menu->state->focus = index;
    if (menu->pages[index] >= 0)
        menu->state->page = menu->pages[index];
    return true;
}

int menu_item_at(const Menu *menu, Vec2 point) {
    for (int i = 0; i < menu->count; i++) {
        if (menu_shows(menu, i) && rect_contains(menu->widgets[i].place, point))
            return i;
    }
    return -1;
}

Action menu_press(const Menu *menu, Sound *sound, int index, int step) {
    give_focus(menu, index);
    return act(menu, index, sound, step);
}

/* A press that slides off its item before it is released chooses nothing. */
static Action click(const Menu *menu, Sound *sound, Command command) {
    const int index = menu_item_at(menu, command.from);
    if (index < 0 || !rect_contains(rect_inset(menu->widgets[index].place, -GAP), command.at))
        return action_of(ACTION_NONE);
    return menu_press(menu, sound, index,
                      rect_contains(widget_back_part(&menu->widgets[index]), command.from) ? -1
                                                                                           : 1);
}

static bool hover(const Menu *menu, Sound *sound, Vec2 at) {
    OpenScreen *state = menu->state;
    const int index = menu_item_at(menu, at);
    if (index == (state->is_hovering ? state->hovered : -1))
        return false;
    state->is_hovering = index >= 0;
    state->hovered = index;
    if (state->is_hovering)
        play_menu_sound(sound);
    return true;
}

/* The item to which a command takes the focus, or -1. */
static int focus_for(const Menu *menu, Command command) {
    if (command_is_direction(command.type))
        return focus_move(menu, menu->state->focus, command.type);
    for (int i = 0; i < menu->count && command.type == COMMAND_ESCAPE; i++) {
        if (menu->items[i].on_escape)
            return i;
    }
    return -1;
}

static int item_for_enter(const Menu *menu) {
    const int focus = menu->state->focus;
    const MenuItem *item = &menu->items[focus];
    const bool is_value =
        !item->choose && !item->choose_id && !item->decide && item->action == ACTION_NONE;
    for (int i = 0; i < menu->count && is_value && menu->enter_chooses_default; i++) {
        if (menu->items[i].is_default)
            return i;
    }
    return focus;
}

Action menu_command(const Menu *menu, Sound *sound, Command command) {
    const int focus = menu->state->focus;
    if (command.type == COMMAND_CLICK)
        return click(menu, sound, command);
    if (command.type == COMMAND_POINT && command.device == DEVICE_MOUSE)
        return redraw_if(hover(menu, sound, command.at));
    if (command.type == COMMAND_ACCEPT)
        return command.repeat ? action_of(ACTION_NONE) : act(menu, item_for_enter(menu), sound, 0);
    if ((command.type == COMMAND_LEFT || command.type == COMMAND_RIGHT) &&
        menu->widgets[focus].steps)
        return act(menu, focus, sound, command.type == COMMAND_LEFT ? -1 : 1);
    if (!give_focus(menu, focus_for(menu, command)))
        return action_of(ACTION_NONE);
    play_menu_sound(sound);
    return action_of(ACTION_REDRAW);
}
