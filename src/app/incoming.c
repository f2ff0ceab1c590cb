#include "app/incoming.h"

#include "app/common/arena_picker.h"
#include "app/common/sharing.h"
#include "app/match/library.h"
#include "app/menus/title_screen.h"
#include "app/online/lobby_screen.h"
#include "app/online/online.h"
#include "app/recordings/watch_screen.h"
#include "app/system/platform.h"
#include "app/things/things.h"
#include "app/things/transfer_screen.h"
#include "app/workshop/workshop.h"
#include "config/test_file.h"

static void close_if_on_top(Navigator *navigator, ScreenId id) {
    if (stack_top(&navigator->stack) == id)
        navigator_act(navigator, action_of(ACTION_BACK));
}

static bool is_in_game(const Context *context) {
    return context->is_in_match || context->online->connection;
}

/* Shows the arena that has just been chosen or read again: on the title, and to a guest. */
static void show_chosen_arena(Navigator *navigator) {
    lobby_offer_chosen_arena(navigator->context);
    title_restart_demo(navigator->stack.states[SCREEN_TITLE]);
}

static void take_recording(Navigator *navigator, const char *path) {
    const Context *context = navigator->context;
    WatchScreen *watch = navigator->stack.states[SCREEN_WATCH];
    navigator_interrupt(navigator);
    close_if_on_top(navigator, SCREEN_REPLAY); /* its recording may be about to go */
    if (!watch_file(watch, path))
        return;
    if (stack_top(&navigator->stack) != SCREEN_WATCH)
        navigator_act(navigator, action_with(ACTION_OPEN, SCREEN_WATCH));
    library_add_copy(context->library, path, &watch->recording, context->notice);
}

void incoming_finish_restore(Navigator *navigator, const char *failure) {
    const OptionSet players = option_bit(OPTION_P1) | option_bit(OPTION_P2) |
                              option_bit(OPTION_TITLE_P1) | option_bit(OPTION_TITLE_P2) |
                              option_bit(OPTION_LEVEL);
    if (transfer_finish_restore(navigator->stack.states[SCREEN_TRANSFER], failure) & players)
        title_take_players(navigator->stack.states[SCREEN_TITLE]);
    picker_refresh(navigator->context->picker);
    show_chosen_arena(navigator);
}

static void take_backup(Navigator *navigator, const char *path) {
    if (is_in_game(navigator->context))
        notice_show(navigator->context->notice,
                    tr("To put a backup back, go to the main menu first"));
    else if (transfer_begin_restore(navigator->stack.states[SCREEN_TRANSFER], path))
        incoming_finish_restore(navigator, NULL);
}

static void take_test_file(Navigator *navigator, const char *path) {
    const Context *context = navigator->context;
    if (platform_is_browser())
        notice_show(context->notice, tr("Test files open only in the desktop game"));
    else if (is_in_game(context))
        notice_show(context->notice, tr("To open a test file, go to the main menu first"));
    else
        navigator_act(navigator, workshop_open(context->workshop, path));
}

/* Among the user's things, the new arena is selected. */
static void take_arena(Navigator *navigator, const char *path) {
    const Context *context = navigator->context;
    if (!sharing_import_dropped_file(context->options, path, !context->is_in_match))
        return;
    picker_refresh(context->picker);
    show_chosen_arena(navigator);
    close_if_on_top(navigator, SCREEN_TRANSFER);
    if (stack_top(&navigator->stack) == SCREEN_THINGS)
        things_list(context->things, TAB_ARENAS, context->options->values->rules.arena);
}

void incoming_file(Navigator *navigator, const char *path) {
    close_if_on_top(navigator, SCREEN_PICK_FILE);
    if (backup_is_one(path))
        take_backup(navigator, path);
    else if (library_is_recording(path))
        take_recording(navigator, path);
    else if (stack_holds(&navigator->stack, SCREEN_WORKSHOP))
        navigator_act(navigator, workshop_open(navigator->context->workshop, path));
    else if (test_file_has_extension(path))
        take_test_file(navigator, path);
    else
        take_arena(navigator, path);
}

void incoming_link(Navigator *navigator, const char *link) {
    if (!navigator_takes_links(navigator) || !sharing_take_link(navigator->context->options, link))
        return;
    title_take_players(navigator->stack.states[SCREEN_TITLE]);
    navigator_act(navigator, action_of(ACTION_SHOW_TITLE));
}

void incoming_reload_arena(Navigator *navigator) {
    const Context *context = navigator->context;
    CurrentMatch *current = context->current;
    if (!context->is_in_match) {
        lobby_adopt_offered_arena(context);
        picker_reload(context->picker);
        show_chosen_arena(navigator);
    } else if (current->peer) {
        notice_show(context->notice, tr("Online, the arena changes only in the lobby"));
    } else if (current_is_in_chosen_arena(current) &&
               !stack_holds(&navigator->stack, SCREEN_WATCH) &&
               user_options_reload_arena(context->options) && !current_is_over(current)) {
        current_change_arena(current);
        close_if_on_top(navigator, SCREEN_REPLAY);
    }
}
