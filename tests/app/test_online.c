/* An online match as a player meets it, against a real peer on the rig's simulated network. */
#include "rig_online.h"

#include "game/match.h"
#include <string.h>

const char RIG_NAME[] = "online";

static Peer *const friend = &rig_network.friend;

static void any_device_steers_the_own_side_at_once(void **state) {
    (void)state;
    App *app = rig_open_online(GUEST, "-s 1");
    const Player *players = app->current.playback.present.players;
    rig_network.weather.delay = 0.1;
    rig_run(1);
    rig_key(SDL_SCANCODE_W, true); /* the left player's, offline */
    rig_run(2 * FRAME);
    assert_true(players[1].position.y < 440);
    rig_key(SDL_SCANCODE_W, false);
    rig_finger(SDL_FINGERDOWN, 1, vec2(200, 700));
    rig_run(1.5);
    assert_near(players[1].position.y, 700, 8);
    assert_near(rig_network.session.match.players[1].position.y, 700, 8);
    assert_near(players[0].position.y, 450, 0);
}

static void on_an_upright_phone_the_own_end_is_at_the_bottom(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        App *app = rig_open_online(side, "-s 1");
        SDL_SetWindowSize(app->window.handle, 195, 422);
        rig_run(0.2);
        app_draw(app);
        const Viewport court = rig_layout().court;
        const Vec2 paddle = rig_match()->players[side].position;
        assert_true(viewport_to_pixel(&court, paddle).y > 350);
        assert_true(rig_brightness(rect_centered(paddle, vec2(8, 80))) > 120);
        rig_key(SDL_SCANCODE_LEFT, true);
        rig_run(0.5);
        assert_true(viewport_to_pixel(&court, rig_match()->players[side].position).x < 50);
    }
}

static void a_tap_of_a_key_is_not_lost_to_a_confirmed_tick(void **state) {
    (void)state;
    App *app = rig_open_online(HOST, "-s 1 --rules smash");
    rig_run(3);
    rig_tap(SDL_SCANCODE_SPACE);
    assert_true(app->current.playback.present.players[0].swing.left > 0);
}

static int goals_told;

static void count_goals(void *context, const Event *event) {
    (void)context;
    goals_told += event->type == EVENT_GOAL;
}

static void on_a_bad_line_no_goal_is_shown_before_it_is_confirmed(void **state) {
    (void)state;
    App *app = rig_open_lobby(HOST, "--points 3 -s 2200 --paddle-size 300 --replays=off");
    rig_network.weather = (Weather){0.1, 0.03, 0.1, false};
    rig_network.who = friend->own.who = PLAYER_NORMAL;
    peer_set_ready(friend, true);
    rig_choose("Ready");
    rig_run_until(SCREEN_PLAY, 3);
    goals_told = 0;
    app->current.observers.all[1] = (Observer){count_goals, NULL}; /* in place of the sounds */
    while (!current_is_over(&app->current)) {
        const PlayerPicture *shown = app->current.playback.scene.picture.players;
        assert_int_equal(rig_screen(), SCREEN_PLAY);
        frame_advance(app, 0.04);
        for (int side = 0; side < SIDES; side++)
            assert_int_equal(shown[side].score, rig_match()->score[side]);
        assert_int_equal(goals_told, app->current.points);
    }
    assert_true(app->online.peer.rollback.rollbacks > 5);
    rig_play_out();
    assert_int_equal(app->current.progress.card.count, app->current.points);
}

static void either_end_pauses_and_resumes_both(void **state) {
    (void)state;
    App *app = rig_open_online(HOST, "-s 1");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_run(0.3);
    assert_int_equal(friend->state, PEER_PAUSED);
    const int64_t ticks = app->current.playback.present.ticks;
    rig_tap(SDL_SCANCODE_N);
    rig_tap(SDL_SCANCODE_F5);
    assert_true(rig_shows("only in the lobby"));
    assert_int_equal(app->current.playback.present.ticks, ticks);
    peer_resume(friend);
    rig_run_until(SCREEN_PLAY, 0.3);
    assert_true(app->current.resume_in > 1);
    rig_run(2);
    assert_true(rig_match()->ticks > ticks + 100);

    peer_pause_unasked(friend);
    rig_run_until(SCREEN_PAUSE, 0.3);
    assert_true(rig_shows("Paused") && !rig_shows("Friend paused"));
    peer_resume(friend);
    rig_run_until(SCREEN_PLAY, 0.3);

    peer_set_away(friend, true);
    rig_run_until(SCREEN_PAUSE, 0.3);
    assert_true(rig_shows("Friend is away"));
    rig_choose("Resume");
    assert_true(rig_screen() == SCREEN_PAUSE && rig_shows("Your friend is away"));
    peer_set_away(friend, false);
    rig_run_long(6);
    assert_true(rig_shows("Friend paused"));
    rig_choose("Settings");
    rig_run(0.3);
    assert_false(rig_shows("paddle size"));
    peer_resume(friend);
    rig_run(0.3);
    assert_int_equal(rig_screen(), SCREEN_SETTINGS);
    rig_choose("Back");
    rig_choose("Resume");
    rig_run(0.3);
    assert_int_equal(friend->state, PEER_PLAYING);

    rig_window_event(SDL_WINDOWEVENT_MINIMIZED);
    rig_run_long(2 * PEER_PATIENCE_SECONDS);
    assert_true(friend->state == PEER_PAUSED && friend->theirs.is_away);
}

static void a_dropped_connection_is_waited_for_and_then_given_up(void **state) {
    (void)state;
    App *app = rig_open_lobby(HOST, "-s 1 --wait 15");
    peer_ask_for_arena(friend, "sluice");
    rig_run(0.5);
    rig_start_online();
    assert_true(rig_shows("You are on the left"));
    rig_network.weather.is_dark = true;
    rig_run_long(10.5);
    assert_true(rig_screen() == SCREEN_MISSING && rig_shows("The wait ends in 0:05"));
    rig_network.weather.is_dark = false;
    rig_run_long(3);
    assert_true(rig_match()->ticks > 200 && rig_screen() == SCREEN_PLAY);

    rig_network.weather.is_dark = true;
    rig_run_long(PEER_PATIENCE_SECONDS + 1);
    assert_true(rig_screen() == SCREEN_INVITE && rig_shows("did not return"));
    assert_false(navigator_has_score_at_stake(&app->navigator));
    rig_network.weather.is_dark = false;
    rig_friend_comes(""); /* by the same link */
    rig_run_until(SCREEN_LOBBY, 1);
    assert_int_equal(rig_network.calls, 1);
    assert_string_equal(app->online.peer.terms.arena.name, "Sluice");
}

static void there_is_a_rematch_and_another_arena_from_either_end(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        App *app = rig_open_online(side, "--points 1 -s 4000 --paddle-size 20 --replays=off");
        rig_play_out();
        assert_true(rig_shows(rig_match()->winner == side ? "You win" : "Your friend wins"));
        rig_choose("Rematch");
        assert_true(rig_shows("You: ready"));
        peer_set_ready(friend, true);
        rig_run_until(SCREEN_PLAY, 1);
        rig_play_out();
        const int *wins = app->current.progress.wins[PAIRING_ONLINE];
        assert_int_equal(wins[0] + wins[1], 2);
        if (side == HOST) {
            peer_ask_for_arena(friend, "rampart");
            rig_run(0.5);
            assert_true(rig_screen() == SCREEN_RESULT && rig_shows("has changed the arena"));
        }
        rig_choose("Next arena");
        rig_run(0.5);
        assert_string_equal(friend->terms.arena.name, "Rampart");
        rig_start_online();
        rig_tap(SDL_SCANCODE_ESCAPE);
        rig_choose("Change arena");
        rig_run(0.5);
        assert_true(rig_screen() == SCREEN_LOBBY && friend->state == PEER_LOBBY);
    }
}

static void whoever_ends_a_match_is_asked_and_the_other_is_told(void **state) {
    (void)state;
    App *app = rig_open_online(GUEST, "--ball 1590,50,1,0");
    rig_run(0.5);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Change arena");
    assert_true(rig_shows("End it for you both?"));
    rig_choose("Change arena");
    rig_run(0.5);
    assert_true(rig_screen() == SCREEN_LOBBY && !rig_shows("Your friend ended"));

    rig_start_online();
    peer_pause(friend);
    peer_ask_for_arena(friend, "party");
    rig_run(0.5);
    assert_true(rig_screen() == SCREEN_LOBBY && rig_shows("Your friend ended the match"));

    rig_start_online();
    while (app->current.points == 0)
        rig_run_long(0.1);
    peer_leave(friend);
    rig_run(0.3);
    assert_true(rig_shows("The game has ended") && rig_shows("The score was"));
}

static void leaving_tells_the_other_and_gives_back_the_offline_game(void **state) {
    (void)state;
    rig_open_online(GUEST, "--points 1 -s 4000 --paddle-size 20");
    rig_play_out();
    peer_leave(friend);
    rig_run(0.3);
    assert_true(rig_screen() == SCREEN_RESULT && rig_shows("has left"));
    assert_true(strcmp(rig_focus(), "Join again") == 0 && !rig_shows("Rematch"));
    rig_choose("Join again");
    rig_run(0.1);
    assert_true(rig_screen() == SCREEN_INVITE && rig_shows("has left") && !rig_network.is_open);
    assert_true(rig_shows("a new link") && strcmp(rig_focus(), "Change link") == 0);

    const App *app = rig_open_online(GUEST, "-s 1");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Leave the match");
    rig_friend_runs(0.3);
    assert_false(rig_network.is_open);
    assert_int_equal(friend->own.end_reason, END_OTHER_LEFT);
    rig_choose("Play");
    rig_wait_out_briefing();
    assert_true(app->controls.seating.is_person[0] && app->controls.seating.is_person[1]);
}

static void a_friend_can_come_back_while_the_host_looks_at_the_result(void **state) {
    (void)state;
    rig_open_online(HOST, "--points 1 -s 4000 --paddle-size 20 --replays=off");
    rig_play_out();
    peer_leave(friend);
    rig_run(0.3);
    assert_true(rig_screen() == SCREEN_RESULT && rig_shows("has left"));
    rig_run_long(PEER_PATIENCE_SECONDS + 1);
    rig_friend_comes("");
    rig_run(0.5);
    assert_int_equal(friend->state, PEER_LOBBY);
    assert_true(rig_screen() == SCREEN_RESULT && rig_shows("Your friend is back"));
    rig_choose("Rematch");
    rig_start_online();
    rig_play_out();

    peer_leave(friend);
    rig_run(0.3);
    assert_true(!rig_shows("Rematch") && !rig_shows("Next arena"));
    rig_choose("Invite again");
    rig_run(0.1);
    assert_true(rig_screen() == SCREEN_INVITE && rig_shows("has left") && rig_shows(RIG_LINK));
}

static void a_notice_does_not_hide_the_winner(void **state) {
    static const int SIZES[][2] = {{800, 450}, {568, 320}, {320, 568}};
    (void)state;
    App *app = rig_open_online(GUEST, "--points 1 -s 4000 --paddle-size 20 --replays=off");
    rig_play_out();
    peer_leave(friend);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        SDL_SetWindowSize(app->window.handle, SIZES[i][0], SIZES[i][1]);
        rig_run(0.1);
        assert_true(rig_shows("has left"));
        const Texts *texts = rig_texts();
        int verdicts = 0;
        for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
            verdicts += strstr(text->words, " win") && text->place.max.y < app->notice.place.min.y;
        assert_int_equal(verdicts, 1);
    }
}

static void seconds_end_the_run_with_the_same_match_at_both_ends(void **state) {
    (void)state;
    App *app = rig_open("--host --p1 hard --seconds 2");
    rig_network.is_eager = true;
    for (int frame = 0; frame < 100 && !navigator_run_is_over(&app->navigator); frame++)
        frame_advance(app, 0.05);
    assert_true(navigator_run_is_over(&app->navigator) && app->current.harness->online.is_online);
    assert_int_equal(rig_match()->ticks, 2 * TICK_RATE);
    assert_true(match_hash(rig_match()) == match_hash(&rig_network.session.match));
}

static void a_friend_who_reloads_comes_back_to_the_same_score(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        rig_open_online(side,
                        "--ball 1590,50,1,0 --points 3 -s 4000 --paddle-size 20 --replays=off");
        rig_run(0.5);
        rig_friend_vanishes();
        assert_true(rig_shows("Your friend is missing") && rig_shows("at 1 \xE2\x80\x93 0"));
        assert_int_equal(rig_shows(RIG_LINK), side == HOST);
        rig_friend_comes_back();
        rig_run_until(SCREEN_PLAY, 0.5);
        assert_true(rig_network.session.match.score[0] == 1 && rig_shows("Your friend is back"));

        rig_friend_vanishes();
        rig_run_long(30);
        assert_true(rig_shows("The wait ends in 4:2"));
        rig_choose("Wait longer");
        assert_true(rig_shows("The wait ends in 5:00"));
        rig_friend_comes_back();
        rig_run_until(SCREEN_PAUSE, 0.5); /* nobody may be looking by now */
        rig_run(0.5);
        assert_true(rig_shows("Your friend is back"));
        assert_true(friend->state == PEER_PAUSED && !friend->theirs.has_paused);
        rig_choose("Resume");
        rig_play_out();
    }
}

static void a_host_is_told_who_left_though_the_router_had_failed(void **state) {
    (void)state;
    rig_open("--host -s 1 --window 640x360");
    rig_choose("Ask the router");
    rig_network.router = ROUTER_NO_ADDRESS;
    rig_friend_comes("");
    rig_run_until(SCREEN_LOBBY, 1);
    rig_run(0.3); /* until the friend has the terms */
    rig_start_online();
    peer_leave(friend);
    rig_run_until(SCREEN_INVITE, 1);
    rig_run(0.1);
    assert_true(rig_shows("has left") && strcmp(rig_focus(), "Copy link") == 0);
    rig_choose("Ask the router");
    rig_run(0.1);
    rig_network.router = ROUTER_NO_ADDRESS;
    rig_run(0.1);
    assert_true(rig_shows(router_trouble_text(ROUTER_NO_ADDRESS)));
    rig_friend_comes(""); /* who may be someone else */
    rig_run_until(SCREEN_LOBBY, 1);
    assert_true(rig_shows("This is a new game"));
}

static void a_guest_who_crashed_is_offered_the_way_back_once(void **state) {
    (void)state;
    rig_write("txt.seat", "pong seat 1 /K7MPQ4XW/guest/TQ2VPKFMR52YESU5/0\n" RIG_LINK "\n");
    rig_open("--window 320x568");
    rig_run(0.1);
    assert_true(rig_shows("was cut off") && rig_shows("K7MPQ4XW") && rig_network.calls == 0);
    assert_string_equal(rig_focus(), "Join again");
    rig_choose("Join again");
    assert_string_equal(rig_network.dialled.code, "K7MPQ4XW");
    rig_friend_comes("");
    rig_run_until(SCREEN_LOBBY, 1);
    assert_non_null(strstr(rig_read("txt.seat"), "TQ2VPKFMR52YESU5"));
    rig_open("");
    assert_int_equal(rig_screen(), SCREEN_TITLE);
}

static void a_host_is_asked_about_a_stranger_and_can_leave(void **state) {
    (void)state;
    rig_open_online(HOST, "-s 1");
    rig_friend_vanishes();
    rig_friend_comes("");
    rig_run(0.3);
    assert_true(rig_shows("Someone asks to play on") && strcmp(rig_focus(), "Keep the seat") == 0);
    rig_choose("Keep the seat");
    rig_run(0.3);
    assert_true(friend->own.end_reason == END_REFUSED && rig_shows("Your friend is missing"));
    rig_friend_comes("");
    rig_run(0.3);
    rig_choose("Let them in");
    rig_run_until(SCREEN_PLAY, 1);

    rig_friend_vanishes();
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(rig_network.is_open && strcmp(rig_focus(), "Leave") == 0);
    rig_choose("Leave");
    assert_true(rig_screen() == SCREEN_TITLE && !rig_network.is_open);
}

/* The app is closed without a goodbye, and opened again, by way of a peer that has lost all. */
static void a_player_who_comes_back_sees_the_match_or_its_result(void **state) {
    (void)state;
    App *app = rig_open_online(GUEST, "--ball 1590,50,1,0 --points 2 -s 4000 --paddle-size 20");
    Peer *peer = &app->online.peer;
    rig_run(0.5);
    for (uint32_t id = 1; id <= 2; id++) {
        const Link link = peer->endpoint.link;
        const Match before = rig_network.session.match;
        peer->endpoint.link = (Link){0};
        peer_close(peer);
        peer_open(peer, link, GUEST, PLAYER_HUMAN, id);
        peer_set_waiting(friend, 15, true);
        app->current.peer = NULL;
        stack_show_over_title(&app->navigator.stack, SCREEN_INVITE, action_of(ACTION_NONE));
        rig_run_until(SCREEN_PLAY, 0.5);
        assert_true(rig_match()->ticks >= before.ticks && app->current.tape.lacks_start);
        assert_int_equal(app->current.playback.scene.picture.players[0].score, before.score[0]);
        rig_play_out();
        assert_true(rig_shows(rig_match()->winner == GUEST ? "You win" : "Your friend wins"));
    }
    rig_press("Save match", 0);
    rig_choose("Rematch");
    peer_set_ready(friend, true);
    rig_run_until(SCREEN_PLAY, 1);
}

static void people_have_time_to_settle_and_a_stray_esc_does_not_hang_up(void **state) {
    (void)state;
    App *app = rig_open_lobby(GUEST, "--points 1 -s 4000 --paddle-size 20 --replays=off");
    peer_set_ready(friend, true);
    rig_choose("Ready");
    rig_run_until(SCREEN_PLAY, 1);
    rig_run(PEER_SETTLE_SECONDS - 0.2);
    assert_true(app->current.playback.present.ticks == 0 && rig_shows("You are on the right"));
    rig_play_out();
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(rig_network.is_open && strcmp(rig_focus(), "Main menu") == 0);

    rig_choose("Main menu");
    SDL_SetClipboardText("");
    rig_choose("Online");
    rig_choose("Join a friend");
    rig_network.dialled = (Invitation){0};
    rig_press("Done", 0);
    assert_string_equal(rig_network.dialled.code, "K7MPQ4XW");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(any_device_steers_the_own_side_at_once),
        rig_test(on_an_upright_phone_the_own_end_is_at_the_bottom),
        rig_test(a_tap_of_a_key_is_not_lost_to_a_confirmed_tick),
        rig_test(on_a_bad_line_no_goal_is_shown_before_it_is_confirmed),
        rig_test(either_end_pauses_and_resumes_both),
        rig_test(a_dropped_connection_is_waited_for_and_then_given_up),
        rig_test(there_is_a_rematch_and_another_arena_from_either_end),
        rig_test(whoever_ends_a_match_is_asked_and_the_other_is_told),
        rig_test(leaving_tells_the_other_and_gives_back_the_offline_game),
        rig_test(a_friend_can_come_back_while_the_host_looks_at_the_result),
        rig_test(a_notice_does_not_hide_the_winner),
        rig_test(seconds_end_the_run_with_the_same_match_at_both_ends),
        rig_test(a_friend_who_reloads_comes_back_to_the_same_score),
        rig_test(a_host_is_told_who_left_though_the_router_had_failed),
        rig_test(a_guest_who_crashed_is_offered_the_way_back_once),
        rig_test(a_host_is_asked_about_a_stranger_and_can_leave),
        rig_test(a_player_who_comes_back_sees_the_match_or_its_result),
        rig_test(people_have_time_to_settle_and_a_stray_esc_does_not_hang_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
