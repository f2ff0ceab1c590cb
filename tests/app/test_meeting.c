/* Inviting, joining and the lobby, against a real peer on the rig's simulated network. */
#include "rig_online.h"

#include <string.h>

const char RIG_NAME[] = "meeting";

static Peer *const friend = &rig_network.friend;

static bool clipboard_holds(const char *text) {
    char *held = SDL_GetClipboardText();
    const bool same = strcmp(held, text) == 0;
    SDL_free(held);
    return same;
}

static void type_and_finish(const char *text) {
    assert_int_equal(rig_screen(), SCREEN_TYPING);
    stack_type(&rig_app()->navigator.stack, text);
    rig_press("Done", 0);
}

static void the_title_hosts_and_listens_only_until_it_is_left(void **state) {
    (void)state;
    rig_open("--window 1280x720");
    SDL_SetClipboardText("");
    rig_network.advice = "To add the browser build, run this.";
    assert_int_equal(rig_network.calls, 0);
    rig_choose("Online");
    rig_run(0.1);
    assert_true(rig_network.is_open);
    assert_true(rig_shows(RIG_LINK) && rig_shows("It is copied") && clipboard_holds(RIG_LINK));
    assert_true(rig_shows(reach_text(REACH_NETWORK)) && rig_shows(rig_network.advice));
    rig_choose("Spectators");
    rig_choose("Copy link");
    rig_choose("Back");
    assert_true(rig_shows(RIG_LINK) && !rig_shows("It is copied") &&
                clipboard_holds(RIG_WATCH_LINK));
    rig_choose("Next address");
    assert_true(rig_shows(reach_text(REACH_PUBLIC)) && !clipboard_holds(RIG_LINK));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_false(rig_network.is_open);
}

static void a_link_that_was_copied_to_join_by_is_kept_and_offered(void **state) {
    (void)state;
    rig_open("");
    SDL_SetClipboardText("come: http://192.0.2.9:1972/abcd2345");
    rig_choose("Online");
    rig_run(0.1);
    assert_true(clipboard_holds("come: http://192.0.2.9:1972/abcd2345"));
    assert_string_equal(rig_focus(), "Join a friend");
    rig_choose("Join a friend");
    rig_press("Done", 0);
    assert_string_equal(rig_network.dialled.host, "192.0.2.9");
    assert_string_equal(rig_network.dialled.code, "ABCD2345");

    rig_choose("Cancel");
    SDL_SetClipboardText("http://192.0.2.7:1972/FROMLAST"); /* this game's own, of another day */
    rig_choose("Online");
    rig_run(0.1);
    assert_true(clipboard_holds(RIG_LINK));
}

static void every_failure_says_why_and_has_a_way_on(void **state) {
    (void)state;
    rig_open("--window 1280x720");
    rig_network.cannot_listen = true;
    rig_choose("Online");
    assert_true(rig_shows("on any port") && !rig_shows("Another port"));
    rig_network.cannot_listen = false;
    rig_network.is_port_taken = true;
    rig_choose("Try again");
    assert_true(rig_shows("port is in use") && !rig_shows("--port"));
    rig_choose("Another port");
    rig_run(0.1);
    assert_true(rig_shows(RIG_LINK));

    rig_choose("Use a relay");
    assert_true(rig_shows("A relay is a server") && rig_shows("Without one"));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(rig_shows(RIG_LINK) && rig_network.is_open);
    rig_choose("Use a relay");
    rig_choose("Enter its address");
    type_and_finish("relay.example");
    rig_run(0.1);
    assert_true(rig_shows(reach_text(REACH_RELAY)) && !rig_shows("Use a relay"));
    rig_choose("Another relay");
    type_and_finish("other.example");
    assert_string_equal(rig_network.dialled.host, "other.example");
    rig_run(0.1);
    rig_choose("Join a friend");
    type_and_finish("nonsense");
    assert_true(rig_shows("Could not join") && !rig_network.is_open);
    rig_choose("Change link");
    for (size_t i = 0; i < strlen("nonsense"); i++)
        rig_press("Delete", 0);
    type_and_finish(RIG_LINK);
    rig_network_fails(CONNECT_WRONG_CODE);
    rig_run(0.1);
    assert_true(rig_shows("Wrong code") && !rig_network.is_open);
    assert_true(rig_shows(RIG_LINK) && strcmp(rig_focus(), "Change link") == 0);
    rig_choose("Change link");
    rig_press("Delete", 0);
    type_and_finish("Z");
    assert_string_equal(rig_network.dialled.code, "K7MPQ4XZ");
    rig_run_long(PEER_PATIENCE_SECONDS + 1); /* the host may be in a chat app */
    assert_true(rig_shows("Waiting for the host"));
    peer_set_waiting(&rig_app()->online.peer, 0, false);
    rig_run(0.1);
    assert_true(rig_shows("No answer from the host"));
    rig_choose("Try again");
    rig_friend_comes("");
    rig_run_until(SCREEN_LOBBY, 1);
}

static void a_guest_sees_the_hosts_terms_and_both_can_change_the_arena(void **state) {
    (void)state;
    App *app = rig_open_lobby(GUEST, "--arena party --points 5 --rules smash -s 1200");
    assert_true(rig_shows("First to 5") && rig_shows("Smash, speed 1200") && rig_shows("Party"));
    assert_between(app->online.round_trip_ms, 40, 80);
    assert_true(rig_shows("Round trip") && rig_shows("Friend: not ready"));
    rig_press("Arena", 1);
    rig_run(0.5);
    assert_string_equal(friend->terms.arena.name, "Classic");
    assert_true(rig_shows("Classic") && rig_shows("First to 5"));
    assert_string_equal(rig_read("txt"), ""); /* none of it is the guest's own choice */

    rig_open_lobby(HOST, "");
    peer_ask_for_arena(friend, "sluice");
    rig_run(0.5);
    peer_set_ready(friend, true);
    rig_press("Points", 1);
    rig_run(0.5);
    assert_string_equal(friend->terms.arena.name, "Sluice");
    assert_true(friend->terms.options.rules.points == 15 && !friend->own.is_ready);
    rig_press("Way to play", -1);
    rig_run(0.5);
    assert_string_equal(friend->terms.arena.name, "Beach");
}

static void the_hosts_own_arena_is_played_and_recorded_as_it_was_confirmed(void **state) {
    static Recording recording;
    char flags[128];
    Error error;
    (void)state;
    rig_write("arena", "name Mine\ncircle at 800 200 radius 60\n");
    (void)snprintf(flags, sizeof flags, "--arena %s --points 1 -s 3000 --paddle-size 20",
                   rig_file("arena"));
    App *app = rig_open_lobby(HOST, flags);
    rig_write("arena", "name Mended\ncircle at 800 700 radius 60\n");
    rig_tap(SDL_SCANCODE_F5);
    rig_run(0.5);
    assert_string_equal(friend->terms.arena.name, "Mended");
    rig_start_online();
    rig_play_out();
    assert_true(tape_open(&app->current.tape, 0, &recording, &error));
    assert_int_equal(recording.info.standing.ticks, rig_network.session.match.ticks);
    assert_int_equal(recording.point_count, 1);
    recording_close(&recording);
}

static void a_guest_who_ends_a_match_leaves_the_hosts_own_arena_on_offer(void **state) {
    char flags[128];
    (void)state;
    rig_write("arena", "name Mine\ncircle at 800 200 radius 60\n");
    (void)snprintf(flags, sizeof flags, "--arena %s -s 1", rig_file("arena"));
    rig_open_online(GUEST, flags);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Change arena");
    rig_run(0.5);
    assert_true(rig_screen() == SCREEN_LOBBY && friend->state == PEER_LOBBY);
    assert_string_equal(friend->terms.arena.name, "Mine");
    assert_int_equal(friend->terms.arena.piece_count, 1);
}

static void a_serve_stepped_past_the_top_speed_raises_it_as_it_does_offline(void **state) {
    (void)state;
    const App *app = rig_open_lobby(HOST, "-s 800 --max-ball-speed 800");
    rig_press("Ball speed", 1);
    rig_run(0.5);
    const Rules rules = terms_setup(&friend->terms).rules;
    assert_true(rules.serve_speed > 800);
    assert_near(rules.max_speed, options_rules(app->options).max_speed, 0);
}

static void the_speed_is_named_in_a_window_of_any_size(void **state) {
    static const char *const FLAGS[] = {"--window 320x568", "--window 568x320", "--window 800x450"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        rig_open_lobby(HOST, FLAGS[i]);
        assert_true(rig_shows("Speed 800") && rig_shows("To 11"));
    }
}

static void reloading_keeps_the_arena_that_the_guest_has_chosen(void **state) {
    (void)state;
    rig_open_lobby(HOST, "");
    peer_ask_for_arena(friend, "sluice");
    rig_run(0.5);
    rig_tap(SDL_SCANCODE_F5);
    rig_run(0.5);
    assert_string_equal(friend->terms.arena.name, "Sluice");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_title_hosts_and_listens_only_until_it_is_left),
        rig_test(a_link_that_was_copied_to_join_by_is_kept_and_offered),
        rig_test(every_failure_says_why_and_has_a_way_on),
        rig_test(a_guest_sees_the_hosts_terms_and_both_can_change_the_arena),
        rig_test(the_hosts_own_arena_is_played_and_recorded_as_it_was_confirmed),
        rig_test(a_guest_who_ends_a_match_leaves_the_hosts_own_arena_on_offer),
        rig_test(a_serve_stepped_past_the_top_speed_raises_it_as_it_does_offline),
        rig_test(the_speed_is_named_in_a_window_of_any_size),
        rig_test(reloading_keeps_the_arena_that_the_guest_has_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
