#include "app/screens/menu/focus.h"

#include <stdlib.h>

/* Going sideways, a step up or down counts for this many times its length. */
static const double DRIFT_COST = 3;

static int reachable_count(const Menu *menu) {
    int count = 0;
    while (count < menu->count && !menu->items[count].pointer_only)
        count++;
    return count;
}

/* Do Left and Right lead from one to the other? A stepper keeps them for its value. */
static bool in_one_row(const Menu *menu, int a, int b) {
    const Widget *first = &menu->widgets[SDL_min(a, b)];
    const Widget *second = &menu->widgets[SDL_max(a, b)];
    return !first->steps && !second->steps && menu->pages[a] == menu->pages[b] && abs(a - b) == 1 &&
           first->place.min.y == second->place.min.y && first->place.min.x < second->place.min.x;
}

/* In the next row, it is the item in line with this one, or else the first. */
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

int focus_move(const Menu *menu, int from, CommandType direction) {
    if (direction == COMMAND_UP || direction == COMMAND_DOWN)
        return move_in_order(menu, from, direction == COMMAND_UP ? -1 : 1);
    return move_sideways(menu, from, direction == COMMAND_LEFT ? -1 : 1);
}
