#include "app/screens/screens.h"

#include "app/screens/flow.h"
#include "app/screens/menu/menu_input.h"
#include "app/screens/workshop/question.h"
#include "view/ui/surface.h"

#include <stddef.h>

static const struct {
    const Screen *screen;
    size_t offset; /* of its own struct in Screens */
} TABLE[] = {
    [SCREEN_TITLE] = {&TITLE_SCREEN, offsetof(Screens, title)},
    [SCREEN_LINKS] = {&LINKS_SCREEN, offsetof(Screens, title.links)},
    [SCREEN_TOUR] = {&TOUR_SCREEN, offsetof(Screens, tour)},
    [SCREEN_INVITE] = {&INVITE_SCREEN, offsetof(Screens, invite)},
    [SCREEN_LOBBY] = {&LOBBY_SCREEN, offsetof(Screens, lobby)},
    [SCREEN_BRIEFING] = {&BRIEFING_SCREEN, offsetof(Screens, briefing)},
    [SCREEN_PLAY] = {&PLAY_SCREEN, offsetof(Screens, play)},
    [SCREEN_PAUSE] = {&PAUSE_SCREEN, offsetof(Screens, pause)},
    [SCREEN_CONFIRM] = {&CONFIRM_SCREEN, offsetof(Screens, confirm)},
    [SCREEN_REPLAY] = {&REPLAY_SCREEN, offsetof(Screens, replay)},
    [SCREEN_RESULT] = {&RESULT_SCREEN, offsetof(Screens, result)},
    [SCREEN_WATCH] = {&WATCH_SCREEN, offsetof(Screens, watch)},
    [SCREEN_MATCHES] = {&MATCHES_SCREEN, offsetof(Screens, matches)},
    [SCREEN_DELETE] = {&DELETE_SCREEN, offsetof(Screens, matches)},
    [SCREEN_SETTINGS] = {&SETTINGS_SCREEN, offsetof(Screens, settings)},
    [SCREEN_KEYS] = {&KEYS_SCREEN, offsetof(Screens, keys)},
    [SCREEN_TYPING] = {&TYPING_SCREEN, offsetof(Screens, typing)},
    [SCREEN_WORKSHOP] = {&WORKSHOP_SCREEN, offsetof(Screens, workshop)},
    [SCREEN_WORKSHOP_FILE] = {&WORKSHOP_FILE_SCREEN, offsetof(Screens, workshop.bar.file)},
    [SCREEN_WORKSHOP_OPEN] = {&WORKSHOP_OPEN_SCREEN, offsetof(Screens, workshop.bar.file)},
    [SCREEN_WORKSHOP_FAIR] = {&WORKSHOP_FAIR_SCREEN, offsetof(Screens, workshop.bar.fair)},
    [SCREEN_WORKSHOP_QUESTION] = {&WORKSHOP_QUESTION_SCREEN,
                                  offsetof(Screens, workshop.bar.document)},
};
_Static_assert(sizeof TABLE / sizeof *TABLE == SCREEN_COUNT, "every screen has a row");

static void lend_parts(Screens *screens, ScreenParts parts) {
    Navigation *navigation = &screens->navigation;
    screens->play =
        (PlayScreen){navigation, parts.current, parts.budget, parts.controls, parts.sound};
    screens->pause = (PauseScreen){navigation, parts.current, .budget = parts.budget};
    screens->briefing = (BriefingScreen){navigation, parts.current, .controls = parts.controls};
    screens->confirm = (ConfirmScreen){navigation, parts.current, parts.quit};
    screens->result = (ResultScreen){navigation,
                                     parts.current,
                                     parts.budget,
                                     .picker = &screens->title.picker,
                                     .library = &screens->library,
                                     .watch = &screens->watch,
                                     .gate = &screens->gate,
                                     .notice = parts.notice};
    screens->matches =
        (MatchesScreen){navigation, &screens->library, &screens->watch, .notice = parts.notice};
    screens->settings = (SettingsScreen){navigation, parts.options, parts.current};
    screens->keys = (KeysScreen){navigation, parts.options, &parts.controls->pads, parts.current,
                                 .notice = parts.notice};
    screens->typing.navigation = navigation;
    screens->workshop.bench.navigation = navigation;
    screens->workshop.bench.canvas = parts.canvas;
    screens->workshop.bench.typing = &screens->typing;
    screens->workshop.bar.document =
        (WorkshopDocument){navigation, parts.options, parts.current,
                           &screens->workshop.bench.editor, .quit = parts.quit};
    screens->workshop.bar.file.canvas = parts.canvas;
    bar_init(&screens->workshop.bar, parts.budget);

    /* These hold an arena each, which is too large for a temporary on a small stack. */
    screens->title.navigation = navigation;
    screens->title.current = parts.current;
    screens->title.budget = parts.budget;
    screens->title.options = parts.options;
    screens->title.controls = parts.controls;
    screens->title.picker.options = parts.options;
    screens->title.links =
        (LinksScreen){navigation, &screens->title.picker, parts.quit, screens->title.who};
    screens->tour.navigation = navigation;
    screens->tour.current = parts.current;
    screens->tour.budget = parts.budget;
    screens->watch.navigation = navigation;
    screens->watch.current = parts.current;
    screens->watch.notice = parts.notice;
    screens->replay.navigation = navigation;
    screens->replay.watched = &screens->watch.recording;
    screens->replay.current = parts.current;
    screens->replay.sound = parts.sound;
}

static void lend_online_parts(Screens *screens, ScreenParts parts) {
    Navigation *navigation = &screens->navigation;
    screens->together =
        (Together){navigation, parts.current, parts.online, parts.budget, .notice = parts.notice};
    screens->invite =
        (InviteScreen){navigation, parts.online, &screens->typing, .notice = parts.notice};
    screens->lobby.navigation = navigation;
    screens->lobby.online = parts.online;
    screens->lobby.news = &screens->together.news;
    screens->lobby.picker = &screens->title.picker;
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

void screens_enter_if_new(Screens *screens) {
    Navigation *navigation = &screens->navigation;
    const Found top = find_top(screens);
    if (!navigation->just_changed)
        return;
    navigation->just_changed = false;
    gate_change_screen(&screens->gate,
                       screens->was_playing && navigation_top(navigation) != SCREEN_PLAY,
                       !screens->is_in_command);
    screens->was_playing = !top.screen->list;
    if (top.screen->type)
        SDL_StartTextInput();
    else if (SDL_IsTextInputActive())
        SDL_StopTextInput();
    if (!navigation->just_opened)
        return;
    if (top.screen->enter)
        top.screen->enter(top.self);
    Menu menu;
    screens_list(screens, &menu);
    for (int i = 0; i < menu.count; i++) {
        if (menu.items[i].is_default)
            menu.state->focus = i;
    }
}

void screens_init(Screens *screens, ScreenParts parts, bool skip_title) {
    screens->current = parts.current;
    screens->sound = parts.sound;
    screens->canvas = parts.canvas;
    screens->controls = parts.controls;
    library_init(&screens->library, parts.options->folder);
    lend_parts(screens, parts);
    lend_online_parts(screens, parts);
    if (parts.options->values->run.host || *parts.options->values->run.join) {
        flow_meet(&screens->navigation, SCREEN_INVITE, MEETING_BY_FLAGS);
    } else if (options_given(parts.options->values, OPTION_EDIT)) {
        document_request_open(&screens->workshop.bar.document, parts.options->values->run.edit);
    } else if (skip_title) {
        flow_rematch(&screens->navigation, screens->current);
        screens->current->is_unbriefed = current_has_person(screens->current);
    } else {
        navigation_show(&screens->navigation, SCREEN_TITLE);
    }
    screens_enter_if_new(screens);
}

void screens_deinit(Screens *screens) {
    watch_free(&screens->watch);
    row_pictures_forget(&screens->matches.pictures);
    library_free(&screens->library);
    catalog_free(&screens->title.picker.catalog);
    bar_deinit(&screens->workshop.bar);
    editor_close(&screens->workshop.bench.editor);
}

bool screens_has_menu(const Screens *screens) {
    return TABLE[navigation_top(&screens->navigation)].screen->list != NULL;
}

bool screens_has_shortcuts(const Screens *screens) {
    return TABLE[navigation_top(&screens->navigation)].screen->has_shortcuts;
}

bool screens_wants_every_key(Screens *screens) {
    const Found top = find_top(screens);
    return top.screen->wants_every_key && top.screen->wants_every_key(top.self);
}

void screens_list(Screens *screens, Menu *menu) {
    const Found top = find_top(screens);
    OpenScreen *state = navigation_open_top(&screens->navigation);
    *menu = (Menu){.screen = top.self, .canvas = screens->canvas, .state = state};
    if (top.screen->list)
        top.screen->list(top.self, menu);
    if (menu->count > 0)
        state->focus = SDL_min(state->focus, menu->count - 1);
    state->is_hovering &= state->hovered < menu->count;
}

static bool hand_over(Screens *screens, Command command) {
    const Found top = find_top(screens);
    /* A screen follows only the latest finger, but an earlier one still works its buttons. */
    const bool is_for_menu = command.is_overtaken && top.screen->list;
    if (top.screen->command && !is_for_menu && top.screen->command(top.self, command))
        return true;
    if (top.screen->is_submenu &&
        (command.type == COMMAND_ESCAPE || command.type == COMMAND_BACK)) {
        if (!command.repeat)
            navigation_close(&screens->navigation);
        return true;
    }
    Menu menu;
    screens_list(screens, &menu);
    return menu.count > 0 && menu_command(&menu, screens->sound, command);
}

bool screens_command(Screens *screens, Command command) {
    const Playback *playback = &screens->current->playback;
    command.plays |= command.key == SDL_SCANCODE_RETURN && /* it doubles as an action key */
                     hints_action_key_is_used(&playback->session.match, &playback->arena);
    if (!gate_admits(&screens->gate, &command))
        return false;
    OpenScreen *state = navigation_open_top(&screens->navigation);
    const bool was_hovering = state->is_hovering;
    state->is_hovering &= command.device == DEVICE_MOUSE;
    screens->is_in_command = true;
    const bool changed = hand_over(screens, command) || was_hovering != state->is_hovering;
    screens_enter_if_new(screens);
    screens->is_in_command = false;
    return changed;
}

bool screens_type(Screens *screens, const char *text) {
    const Found top = find_top(screens);
    if (top.screen->type)
        top.screen->type(top.self, text);
    return top.screen->type != NULL;
}

bool screens_update(Screens *screens, double seconds) {
    const Found top = find_top(screens);
    const bool changed = top.screen->update && top.screen->update(top.self, seconds);
    screens_enter_if_new(screens);
    return changed;
}

bool screens_keep_together(Screens *screens, double seconds, bool is_hidden) {
    const bool changed = together_update(&screens->together, seconds, is_hidden);
    screens_enter_if_new(screens);
    return changed;
}

void screens_draw(Screens *screens, Canvas *canvas) {
    const Found top = find_top(screens);
    Menu menu;
    screens_list(screens, &menu);
    canvas->under_menu = menu.count > 0;
    if (top.screen->draw)
        top.screen->draw(top.self, canvas);
    else
        panel_draw_wallpaper(canvas);
    if (menu.count > 0)
        menu_draw(&menu, screens->controls->last_device != DEVICE_TOUCH && !menu.hides_focus);
    if (top.screen->draw_tiles)
        top.screen->draw_tiles(top.self, &menu);
}

bool screens_draw_demo(Screens *screens, Canvas *canvas) {
    const Found top = find_top(screens);
    if (top.screen->draw_demo)
        top.screen->draw_demo(top.self, canvas);
    return top.screen->draw_demo != NULL;
}

bool screens_are_in_play(const Screens *screens) {
    const ScreenId base = navigation_base(&screens->navigation);
    return base == SCREEN_PLAY || base == SCREEN_BRIEFING;
}

bool screens_play_a_recording(const Screens *screens) {
    return navigation_top(&screens->navigation) == SCREEN_WATCH &&
           watch_is_playing(&screens->watch);
}
