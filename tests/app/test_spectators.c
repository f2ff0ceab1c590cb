/* Spectators in the app: the link that players give them, and what they see and may do. */
#include "game/match.h"
#include "rig_online.h"

const char RIG_NAME[] = "spectators";

static Peer *const host = &rig_watched.ends[HOST].peer;
static Peer *const guest = &rig_watched.ends[GUEST].peer;

static void expect_link_on_the_clipboard(const char *button) {
    rig_choose(button);
    assert_true(rig_shows(SIM_WATCH_CODE));
    assert_false(rig_shows("K7MPQ4XW"));
    rig_choose("Copy link");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, RIG_WATCH_LINK);
    SDL_free(copied);
    SDL_SetClipboardText("");
    rig_choose("Back");
}

static void the_invitation_has_the_link_unless_the_relay_is_too_old(void **state) {
    (void)state;
    rig_open("--host --window 640x360");
    rig_run(0.1);
    expect_link_on_the_clipboard("Spectators");
    assert_int_equal(rig_screen(), SCREEN_INVITE);

    rig_open("--via relay.example.org --window 640x360");
    rig_network.is_relay_old = true;
    rig_choose("Online");
    rig_choose("Spectators");
    assert_true(rig_shows("the relay is too old"));
}

static void both_players_find_the_link_and_see_how_many_watch(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        rig_open_lobby(side, "--points 0");
        expect_link_on_the_clipboard("Spectators");
        rig_start_online();
        assert_false(rig_shows("watching"));
        rig_network.net.audience.count = 16;
        rig_tap(SDL_SCANCODE_ESCAPE);
        rig_run(0.5);
        expect_link_on_the_clipboard("16 watching");
        rig_choose("Resume");
        assert_int_equal(rig_screen(), SCREEN_PLAY);
    }
}

static void a_spectator_follows_a_pause_a_result_and_a_rematch(void **state) {
    (void)state;
    App *app = rig_open("--spectate " RIG_WATCH_LINK " --window 640x360");
    rig_run(0.5);
    assert_true(rig_shows("as soon as both players are ready"));
    rig_start_watched();
    assert_true(rig_shows("3 watching"));
    assert_false(rig_shows("You are on"));
    peer_pause(guest);
    rig_run_long(1);
    assert_true(rig_shows("The players have paused"));
    peer_resume(host);
    for (int tenth = 0; tenth < 600 && rig_screen() != SCREEN_RESULT; tenth++)
        rig_run_long(0.1);
    assert_true(match_hash(rig_match()) == match_hash(&rig_watched.ends[HOST].session.match));
    assert_true(rig_shows("Stay to watch"));
    assert_false(rig_shows("Rematch") || rig_shows("friend"));
    assert_false(app->current.progress.records.best[RECORD_RALLY] > 0);
    rig_start_watched();
    assert_int_equal(app->online.peer.played, 2);
}

static void nothing_that_a_spectator_does_stops_the_match(void **state) {
    (void)state;
    App *app = rig_open("--spectate " RIG_WATCH_LINK " --window 640x360");
    rig_start_watched();
    rig_key(SDL_SCANCODE_UP, true);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(), SCREEN_AUDIENCE);
    const int64_t ticks = rig_match()->ticks;
    rig_run_long(2);
    assert_true(rig_match()->ticks > ticks + TICK_RATE);
    rig_choose("Keep watching");
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_true(app->current.resume_in == 0 && host->own.pauses == 0);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Leave");
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_false(rig_network.is_open);
}

static void a_pasted_link_watches_until_the_host_leaves(void **state) {
    (void)state;
    SDL_SetClipboardText("");
    App *app = rig_open("--window 640x360");
    rig_choose("Online");
    rig_choose("Join a friend");
    stack_type(&app->navigator.stack, RIG_WATCH_LINK);
    rig_press("Done", 0);
    rig_start_watched();
    peer_leave(guest);
    rig_run(0.1);
    for (int side = 0; side < SIDES; side++)
        duel_restart(&rig_watched, side, duel_link(&rig_watched, side));
    rig_run_long(2);
    assert_true(rig_shows("The guest has left."));
    rig_start_watched();
    peer_leave(host);
    rig_run_until(SCREEN_INVITE, 1);
    assert_true(rig_shows("The host has left."));
    assert_false(rig_network.is_open);
}

static void a_spectator_sees_both_names(void **state) {
    (void)state;
    rig_open("--spectate " RIG_WATCH_LINK " --window 640x360 --p1-name Me");
    peer_set_person(host, (Person){"Ann", KIT_PINK});
    peer_set_person(guest, (Person){"Bob", KIT_NONE});
    rig_run(0.5);
    rig_start_watched();
    assert_true(rig_shows("Ann Bob"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_invitation_has_the_link_unless_the_relay_is_too_old),
        rig_test(both_players_find_the_link_and_see_how_many_watch),
        rig_test(a_spectator_follows_a_pause_a_result_and_a_rematch),
        rig_test(nothing_that_a_spectator_does_stops_the_match),
        rig_test(a_spectator_sees_both_names),
        rig_test(a_pasted_link_watches_until_the_host_leaves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
