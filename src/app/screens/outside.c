#include "app/screens/outside.h"

#include "app/screens/flow.h"

bool outside_has_match_at_stake(const Screens *screens) {
    return navigation_base(&screens->navigation) != SCREEN_TITLE &&
           current_is_at_stake(screens->current);
}

bool outside_has_work_at_stake(const Screens *screens) {
    return document_has_unsaved(&screens->workshop.bar.document);
}

bool outside_edit_file(Screens *screens, const char *path) {
    if (!navigation_holds(&screens->navigation, SCREEN_WORKSHOP))
        return false;
    document_request_open(&screens->workshop.bar.document, path);
    screens_enter_if_new(screens);
    return true;
}

bool outside_may_quit(Screens *screens) {
    Navigation *navigation = &screens->navigation;
    const OpenScreen *top = navigation_open_top(navigation);
    if (outside_has_work_at_stake(screens)) {
        document_request(&screens->workshop.bar.document, PENDING_QUIT);
        screens_enter_if_new(screens);
        return false;
    }
    if (!outside_has_match_at_stake(screens) ||
        (top->id == SCREEN_CONFIRM && top->subject == PARTING_QUIT))
        return true;
    navigation_show(navigation, SCREEN_PAUSE);
    screens->pause.stepping = false;
    flow_ask_to_part(navigation, screens->current, PARTING_QUIT);
    screens_enter_if_new(screens);
    return false;
}

void outside_interrupt(Screens *screens) {
    if (screens_are_in_play(screens) && current_has_person(screens->current) &&
        !current_is_over(screens->current))
        navigation_show(&screens->navigation, SCREEN_PAUSE);
    screens_enter_if_new(screens);
}

void outside_watch(Screens *screens, Recording *recording, const RunOptions *run) {
    outside_interrupt(screens);
    watch_recording(&screens->watch, recording, run->watch);
    viewer_seek(&screens->watch.viewer, run->from);
    screens_enter_if_new(screens);
}

void outside_watch_file(Screens *screens, const char *path) {
    outside_interrupt(screens);
    if (navigation_top(&screens->navigation) == SCREEN_REPLAY)
        navigation_close(&screens->navigation); /* its recording may be about to go */
    if (watch_file(&screens->watch, path))
        library_add_copy(&screens->library, path, &screens->watch.recording, screens->watch.notice);
    screens_enter_if_new(screens);
}

void outside_reload_title(Screens *screens) {
    lobby_catch_up(&screens->lobby);
    picker_reload(&screens->title.picker);
    lobby_offer_chosen_arena(&screens->lobby);
    title_restart_demo(&screens->title);
}

bool outside_may_reload_match(const Screens *screens) {
    return current_is_in_chosen_arena(screens->current) &&
           !navigation_holds(&screens->navigation, SCREEN_WATCH);
}

void outside_arena_reloaded(Screens *screens) {
    if (navigation_base(&screens->navigation) == SCREEN_TITLE) {
        picker_refresh(&screens->title.picker);
        lobby_offer_chosen_arena(&screens->lobby);
        title_restart_demo(&screens->title);
    } else if (!current_is_over(screens->current)) {
        current_change_arena(screens->current);
        if (navigation_top(&screens->navigation) == SCREEN_REPLAY)
            navigation_close(&screens->navigation);
    }
    screens_enter_if_new(screens);
}
