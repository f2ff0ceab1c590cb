#include "app/screens/navigation.h"

#include <assert.h>

static void top_changed(Navigation *navigation, bool opened) {
    navigation_open_top(navigation)->is_hovering = false;
    navigation->age = 0;
    navigation->just_changed = true;
    navigation->just_opened = opened;
}

void navigation_show(Navigation *navigation, ScreenId id) {
    navigation->depth = 0;
    navigation_open(navigation, id);
}

void navigation_open(Navigation *navigation, ScreenId id) {
    assert(navigation->depth < SCREEN_DEPTH);
    navigation->open[navigation->depth++] = (OpenScreen){.id = id};
    top_changed(navigation, true);
}

void navigation_close(Navigation *navigation) {
    assert(navigation->depth > 1);
    navigation->depth--;
    top_changed(navigation, false);
}

ScreenId navigation_top(const Navigation *navigation) {
    return navigation->open[navigation->depth - 1].id;
}

ScreenId navigation_base(const Navigation *navigation) {
    return navigation->open[0].id;
}

bool navigation_holds(const Navigation *navigation, ScreenId id) {
    for (int i = 0; i < navigation->depth; i++) {
        if (navigation->open[i].id == id)
            return true;
    }
    return false;
}

OpenScreen *navigation_open_top(Navigation *navigation) {
    return &navigation->open[navigation->depth - 1];
}
