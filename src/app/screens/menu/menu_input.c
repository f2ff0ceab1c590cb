
#include "app/screens/menu/focus.h"

static void blip(Sound *sound) {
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
    blip(sound);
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

static int item_at(const Menu *menu, Vec2 point) {
    for (int i = 0; i < menu->count; i++) {
        if (menu_shows(menu, i) && rect_contains(menu->widgets[i].place, point))
            return i;
    }
    return -1;
}

/* A press that slides off its item has been thought better of. */
static Action click(const Menu *menu, Sound *sound, Command command) {
    const int index = item_at(menu, command.from);
    if (index < 0 || !rect_contains(rect_inset(menu->widgets[index].place, -GAP), command.at))
        return action_of(ACTION_NONE);
    give_focus(menu, index);
    return act(menu, index, sound,
               rect_contains(widget_back_part(&menu->widgets[index]), command.from) ? -1 : 1);
}

static bool hover(const Menu *menu, Sound *sound, Vec2 at) {
    OpenScreen *state = menu->state;
    const int index = item_at(menu, at);
    if (index == (state->is_hovering ? state->hovered : -1))
        return false;
    state->is_hovering = index >= 0;
    state->hovered = index;
    if (state->is_hovering)
        blip(sound);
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
    blip(sound);
    return action_of(ACTION_REDRAW);
}
