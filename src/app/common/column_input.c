#include "app/common/column_input.h"

static const double DRAG_DISTANCE = 10;        /* a press that moves further scrolls */
static const double EASING = 18, FRICTION = 3; /* rates, per second */
static const double SLOWEST_GLIDE = 60;        /* units per second */
static const Vec2 NOWHERE = {-1e6, -1e6};

static void scroll_by(ColumnScroll *scroll, double distance) {
    scroll->focus_y -= distance;
    scroll->is_at_top = false;
}

bool column_is_gliding(const ColumnScroll *scroll) {
    return !scroll->is_held && fabs(scroll->speed) >= SLOWEST_GLIDE;
}

bool column_glide(ColumnScroll *scroll, double seconds) {
    if (scroll->is_held && seconds > 0) {
        scroll->speed +=
            (scroll->dragged / seconds - scroll->speed) * real_min(EASING * seconds, 1);
        scroll->dragged = 0;
    }
    if (!column_is_gliding(scroll))
        return false;
    scroll_by(scroll, scroll->speed * seconds);
    scroll->speed *= exp(-FRICTION * seconds);
    return true;
}

/* A mouse beside the column holds the scroll bar. A press that stops a glide chooses nothing. */
bool column_follow_pointer(const Column *column, Command command) {
    ColumnScroll *scroll = &column->menu.state->scroll;
    const Rect room = column->room;
    const bool is_beside_pane = !rect_contains(column->menu.pane, command.at);
    const bool was_held = scroll->is_held;
    if (command.type == COMMAND_WHEEL && is_beside_pane) {
        scroll_by(scroll, -command.notches * COLUMN_NOTCH);
        return true;
    }
    if (command.type == COMMAND_PRESS) {
        scroll->is_held = is_beside_pane && rect_height(column->whole) > rect_height(room);
        scroll->has_dragged = fabs(scroll->speed) > 2 * SLOWEST_GLIDE;
        scroll->held_y = command.at.y;
        scroll->speed = scroll->dragged = 0;
        scroll->pressed = rect_contains(column_view(column), command.at)
                              ? menu_item_at(&column->menu, command.at)
                              : -1;
        scroll->pressed_y = column->menu.widgets[SDL_max(scroll->pressed, 0)].place.min.y;
    } else if (command.type == COMMAND_POINT && command.drags && was_held) {
        const bool holds_bar = command.device == DEVICE_MOUSE && command.from.x > room.max.x;
        const double distance = (scroll->held_y - command.at.y) *
                                (holds_bar ? -rect_height(column->whole) / rect_height(room) : 1);
        scroll->has_dragged |= fabs(command.at.y - command.from.y) > DRAG_DISTANCE;
        scroll_by(scroll, scroll->has_dragged ? distance : 0);
        scroll->dragged += scroll->has_dragged && command.device == DEVICE_TOUCH ? distance : 0;
        scroll->held_y = command.at.y;
    } else if (command.type == COMMAND_CLICK || command.type == COMMAND_CANCEL) {
        scroll->is_held = false;
    } else {
        return false;
    }
    return was_held && scroll->has_dragged && command.type != COMMAND_PRESS;
}

static Vec2 in_excerpt(const Column *column, Vec2 at) {
    if (!rect_contains(column->picture, at))
        return NOWHERE;
    return vec2_step(column->excerpt.min, vec2_sub(at, column->picture.min),
                     rect_width(column->excerpt) / rect_width(column->picture));
}

Command column_command_for_screen(const Column *column, Command command) {
    if (rect_width(column->menu.pane) == 0) {
        command.at = in_excerpt(column, command.at);
        command.from = in_excerpt(column, command.from);
    }
    return command;
}

/* Of the items that keys reach, the nearest to `from` that lies wholly in this direction; or -1. */
static int nearest_item(const Menu *menu, Rect from, Vec2 direction) {
    int best = -1;
    double least = HUGE_VAL;
    for (int i = 0; i < menu->count; i++) {
        const Rect place = menu->widgets[i].place;
        const double down = (place.min.y - from.min.y) * direction.y;
        const double across = rect_center(place).x - rect_center(from).x;
        const bool is_that_way =
            direction.y != 0 ? down > 0 : place.min.y == from.min.y && across * direction.x > 0;
        const double distance = down * rect_width(menu->canvas->safe) + fabs(across) + i * 1e-3;
        if (is_that_way && rect_width(place) > 0 && !menu->items[i].pointer_only &&
            distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* How far the column must scroll down (1) or up (-1) to show `place`, or as much of it as fits. */
static double distance_to(const Column *column, Rect place, double way) {
    return way > 0 ? real_min(place.max.y - column->room.max.y, place.min.y - column->room.min.y)
                   : column->room.min.y - place.min.y;
}

/* The focus moves without moving the item, and the column then scrolls as little as it must. */
static void anchor_on_focus(const Column *column) {
    OpenScreen *state = column->menu.state;
    state->scroll.is_at_top &= state->scroll.focus == state->focus;
    state->scroll.focus = state->focus;
    state->scroll.focus_y = column->menu.widgets[state->focus].place.min.y - column->room.min.y;
}

static Action move_focus(const Column *column, Sound *sound, Vec2 direction) {
    const Menu *menu = &column->menu;
    const Rect here = menu->widgets[menu->state->focus].place;
    const double page = rect_height(column->room) * COLUMN_PAGE;
    const double way = direction.y;
    int next = nearest_item(menu, here, direction);
    const double to_focus = distance_to(column, here, way);
    const double to_end = way > 0 ? column->whole.max.y - column->room.max.y
                                  : column->room.min.y - column->whole.min.y;
    const double to_next = next >= 0 ? distance_to(column, menu->widgets[next].place, way) : to_end;
    if (way != 0 && (to_focus > 1 || to_next > (next >= 0 ? page : 1))) {
        scroll_by(&menu->state->scroll, way * real_min(to_focus > 1 ? to_focus : to_next, page));
        return action_of(ACTION_REDRAW);
    }
    if (next < 0 && way != 0) /* round to the other end */
        next = nearest_item(menu, rect_moved(here, vec2(0, -way * rect_height(column->whole))),
                            direction);
    if (next < 0)
        return action_of(ACTION_NONE);
    menu->state->focus = next;
    anchor_on_focus(column);
    menu->state->scroll.must_reveal = true;
    sound_play(sound, SOUND_MENU, COURT_WIDTH / 2, 0);
    return action_of(ACTION_REDRAW);
}

/* The press may itself have changed a text, and so moved the item that it was meant for. */
static Action click(const Column *column, Sound *sound, Command command) {
    const Menu *menu = &column->menu;
    ColumnScroll *scroll = &menu->state->scroll;
    const int item = scroll->pressed;
    if (item < 0 || item >= menu->count)
        return action_of(ACTION_NONE);
    const double moved = menu->widgets[item].place.min.y - scroll->pressed_y;
    command.from.y += moved;
    command.at.y += moved;
    const Action action = menu_command(menu, sound, command);
    if (menu->state->focus == item) {
        anchor_on_focus(column);
        scroll->focus_y -= moved;
    }
    return action;
}

/* The mouse only points, as help that came and went would move the items under it. */
Action column_command(const Column *column, Sound *sound, Command command) {
    const Menu *menu = &column->menu;
    OpenScreen *state = menu->state;
    const Vec2 direction = command_direction(command.type);
    const int pages = (command.key == SDL_SCANCODE_PAGEDOWN) - (command.key == SDL_SCANCODE_PAGEUP);
    if (command.type == COMMAND_POINT)
        return action_of(ACTION_NONE);
    if (command.type == COMMAND_CLICK)
        return click(column, sound, command);
    if (direction.y != 0 || (direction.x != 0 && !menu->widgets[state->focus].steps))
        return move_focus(column, sound, direction);
    if (pages != 0) {
        scroll_by(&state->scroll, pages * rect_height(column->room) * COLUMN_PAGE);
        return action_of(ACTION_REDRAW);
    }
    state->scroll.must_reveal |= direction.x != 0;
    return menu_command(menu, sound, command);
}
