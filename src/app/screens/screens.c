#include "app/screens/screens.h"

#include "app/screens/flow.h"

#include <stddef.h>

static const struct {
    const Screen *screen;
    size_t offset; /* of its own struct in Screens */
} TABLE[] = {
    [SCREEN_TITLE] = {&TITLE_SCREEN, offsetof(Screens, title)},
    [SCREEN_PLAY] = {&PLAY_SCREEN, offsetof(Screens, play)},
    [SCREEN_PAUSE] = {&PAUSE_SCREEN, offsetof(Screens, pause)},
    [SCREEN_REPLAY] = {&REPLAY_SCREEN, offsetof(Screens, replay)},
    [SCREEN_RESULT] = {&RESULT_SCREEN, offsetof(Screens, result)},
    [SCREEN_SETTINGS] = {&SETTINGS_SCREEN, offsetof(Screens, settings)},
    [SCREEN_KEYS] = {&KEYS_SCREEN, offsetof(Screens, keys)},
};
_Static_assert(sizeof TABLE / sizeof *TABLE == SCREEN_COUNT, "every screen has a row");

static void lend_parts(Screens *screens, ScreenParts parts) {
    Navigation *navigation = &screens->navigation;
    screens->play =
        (PlayScreen){navigation, parts.current, parts.budget, parts.controls, parts.sound};
    screens->pause = (PauseScreen){navigation, parts.current, .budget = parts.budget};
    screens->result = (ResultScreen){navigation, parts.current, parts.budget};
    screens->settings = (SettingsScreen){navigation, parts.options};
    screens->keys = (KeysScreen){navigation, parts.options, &parts.controls->pads, parts.canvas,
                                 .notice = parts.notice};

    /* These two hold an arena each, which is too large for a temporary on a small stack. */
    screens->title.navigation = navigation;
    screens->title.current = parts.current;
    screens->title.budget = parts.budget;
    screens->title.options = parts.options;
    screens->title.canvas = parts.canvas;
    screens->title.quit = parts.quit;
    screens->replay.navigation = navigation;
    screens->replay.current = parts.current;
    screens->replay.budget = parts.budget;
    screens->replay.sound = parts.sound;
}

/* A screen, and the struct that its hooks take. */
typedef struct {
    const Screen *screen;
    void *self;
} Found;

static Found find(Screens *screens, ScreenId id) {
    return (Found){TABLE[id].screen, (char *)screens + TABLE[id].offset};
}

static Found find_top(Screens *screens) {
    return find(screens, navigation_top(&screens->navigation));
}

/* The screen that fills the window: the top one, or the one behind a submenu. */
static Found find_background(Screens *screens) {
    const Found top = find_top(screens);
    return top.screen->is_submenu ? find(screens, navigation_base(&screens->navigation)) : top;
}

/* Call it after anything that may have navigated. */
static void enter_if_new(Screens *screens) {
    const Found top = find_top(screens);
    Menu menu;
    if (!screens->navigation.just_opened)
        return;
    screens->navigation.just_opened = false;
    if (top.screen->enter)
        top.screen->enter(top.self);
    screens_list(screens, &menu);
    for (int row = 0; row < menu.panel.count; row++) {
        if (menu.items[row].is_default)
            navigation_select(&screens->navigation, row);
    }
}

void screens_init(Screens *screens, ScreenParts parts, bool skip_title) {
    screens->current = parts.current;
    screens->sound = parts.sound;
    lend_parts(screens, parts);
    if (skip_title)
        flow_rematch(&screens->navigation, screens->current);
    else
        navigation_show(&screens->navigation, SCREEN_TITLE);
    enter_if_new(screens);
}

bool screens_has_menu(const Screens *screens) {
    return TABLE[navigation_top(&screens->navigation)].screen->list != NULL;
}

bool screens_wants_every_key(Screens *screens) {
    const Found top = find_top(screens);
    return top.screen->wants_every_key && top.screen->wants_every_key(top.self);
}

void screens_list(Screens *screens, Menu *menu) {
    const Found top = find_top(screens);
    const int selected = navigation_selected(&screens->navigation);
    menu->screen = top.self;
    menu->panel = (Panel){.footer = "Enter choose" TEXT_DOT "Esc back"};
    if (top.screen->list)
        top.screen->list(top.self, menu);
    menu->panel.selected = SDL_max(SDL_min(selected, menu->panel.count - 1), 0);
}

static void hand_over(Screens *screens, Command command) {
    const Found top = find_top(screens);
    if (top.screen->command && top.screen->command(top.self, command))
        return;
    if (top.screen->is_submenu &&
        (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)) {
        if (!command.repeat)
            navigation_close(&screens->navigation);
        return;
    }
    Menu menu;
    screens_list(screens, &menu);
    if (menu.panel.count > 0)
        menu_command(&menu, &screens->navigation, screens->sound, command);
}

void screens_command(Screens *screens, Command command) {
    hand_over(screens, command);
    enter_if_new(screens);
}

bool screens_update(Screens *screens, double seconds) {
    const Found seen = find_background(screens);
    const bool changed = seen.screen->update && seen.screen->update(seen.self, seconds);
    enter_if_new(screens);
    return changed;
}

void screens_draw(Screens *screens, Canvas *canvas) {
    const Found seen = find_background(screens);
    Menu menu;
    screens_list(screens, &menu);
    canvas->under_menu = menu.panel.count > 0;
    seen.screen->draw(seen.self, canvas);
    if (menu.panel.count > 0)
        panel_draw(canvas, &menu.panel);
    canvas->opacity = 1;
}

bool screens_has_match_at_stake(const Screens *screens) {
    return navigation_base(&screens->navigation) != SCREEN_TITLE && screens->current->points > 0 &&
           current_has_person(screens->current) && !current_is_over(screens->current);
}

void screens_interrupt(Screens *screens) {
    if (navigation_base(&screens->navigation) == SCREEN_PLAY &&
        current_has_person(screens->current) && !current_is_over(screens->current))
        navigation_show(&screens->navigation, SCREEN_PAUSE);
    enter_if_new(screens);
}

void screens_arena_reloaded(Screens *screens) {
    if (navigation_base(&screens->navigation) == SCREEN_TITLE) {
        title_restart_demo(&screens->title);
    } else if (!current_is_over(screens->current)) {
        current_change_arena(screens->current);
        if (navigation_top(&screens->navigation) == SCREEN_REPLAY)
            navigation_close(&screens->navigation);
    }
}
