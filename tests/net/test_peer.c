/* Two peers on a simulated link: joining, the terms, pauses, events, and every way of ending. */
#include "config/arena/file.h"
#include "support/duel.h"
#include "support/scenario.h"
#include "support/test.h"

#include <string.h>

static Duel duel;
static Game game;
static Peer *const host = &duel.ends[HOST].peer;
static Peer *const guest = &duel.ends[GUEST].peer;

static void meet(const char *flags, const char *arena, Weather weather) {
    if (!game_init(&game, flags, arena, NULL))
        fail_msg("%s", game.error.text);
    duel_open(&duel, &game, weather, 1);
}

static void play(const char *flags, Weather weather) {
    meet(flags, NULL, weather);
    duel_start(&duel);
    duel_run(&duel, 1);
}

static int64_t ticks_at(int side) {
    return duel.ends[side].shown.ticks;
}

static void send_as(int side, const void *bytes, size_t size) {
    const Link link = sim_link(&duel.net, side);
    link.send(link.context, 0, bytes, size);
}

static void both_see_the_terms_and_the_round_trip_before_they_start(void **state) {
    (void)state;
    meet("--arena furnace --rules smash -s 1234.5678901234567 --p2-paddle-size 77 --points 3", NULL,
         FAIR);
    duel_run(&duel, 3);
    for (int side = 0; side < SIDES; side++) {
        const Peer *peer = &duel.ends[side].peer;
        const Rules rules = terms_setup(&peer->terms).rules;
        assert_int_equal(peer->state, PEER_LOBBY);
        assert_string_equal(peer->terms.arena.name, game.invocation.arena.name);
        assert_true(rules.serve_speed == 1234.5678901234567 && rules.paddle_size[1] == 77);
        assert_true(rules.rule_set == RULES_SMASH && rules.points == 3);
        assert_between(peer->endpoint.round_trip, 0.08, 0.08 + 2.0 / 60);
    }
    peer_set_ready(guest, true);
    duel_run(&duel, 30);
    assert_true(peer_other_is_ready(host) && !peer_other_is_ready(guest));
    assert_true(host->state == PEER_LOBBY && guest->state == PEER_LOBBY);
    peer_set_ready(host, true);
    duel_run_until(&duel, PEER_PLAYING, 0.2);
}

static void a_long_arena_of_the_hosts_own_gets_through_a_bad_link(void **state) {
    static Text arena;
    (void)state;
    text_add(&arena, "name %%s%%n <b>\"\xC3\xA9\n");
    for (int i = 0; i < 250; i++)
        text_add(&arena, "circle at %.50f %.50f radius 5\n", 300.1 + 4 * i, 100.3);
    assert_true(arena.length > (size_t)2 * CHUNKS_PER_BURST * TERMS_CHUNK_SIZE);
    meet("--seconds 0.5", arena.bytes, FOUL);
    duel_start(&duel);
    assert_string_equal(guest->terms.arena.name, "%s%n <b>\"\xC3\xA9");
    assert_int_equal(guest->terms.arena.piece_count, 250);
    duel_run_until(&duel, PEER_OVER, 5);
    duel_check(&duel);
}

static void terms_are_checked_as_flags_and_files_are(void **state) {
    static const char *const cases[][2] = {
        {"ball-speed 1e10\n\n", "ball-speed: 1e10 is out of range"},
        {"paddle-size nan\n\n", "paddle-size: "},
        {"ball-speed 900\nmax-ball-speed 800\n\n", "below the serve speed"},
        {"trace /etc/passwd\n\n", "'trace' is not a rule"},
        {"arena ../secret\n\n", "'arena' is not a rule"},
        {"points 3\n", "there is no arena"},
        {"points 3\n\nname x\nbox at 800 450 size 50 50\n", "arena:2: "},
        {"points 3\n\n%n%s\n", "'%n%s'"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        meet("", NULL, FAIR);
        host->transfer.size = (uint32_t)strlen(cases[i][0]);
        memcpy(host->transfer.text, cases[i][0], host->transfer.size);
        duel_run_until(&duel, PEER_ENDED, 1);
        expect_end(guest, END_BAD_TERMS, cases[i][1]);
        expect_end(host, END_BAD_TERMS, "Try a built-in arena");
    }
}

static void either_end_pauses_and_either_resumes(void **state) {
    (void)state;
    play("--p1 hard --p2 hard --seconds 9", FOUL);
    for (int turn = 0; turn < 4; turn++) {
        peer_pause(&duel.ends[turn % 2].peer);
        duel_run_until(&duel, PEER_PAUSED, 1);
        assert_true(host->theirs.has_paused == (turn % 2 == GUEST) &&
                    guest->theirs.has_paused == (turn % 2 == HOST));
        const int64_t ticks = ticks_at(HOST) + ticks_at(GUEST);
        duel_run(&duel, 20);
        peer_resume(&duel.ends[turn / 2].peer);
        duel_run(&duel, PEER_RESUME_SECONDS - 0.1);
        assert_true(host->resume_in > 0 && guest->resume_in > 0);
        assert_between((double)(ticks_at(HOST) + ticks_at(GUEST) - ticks), -2, 0);
        duel_run(&duel, 1);
        assert_true(ticks_at(HOST) + ticks_at(GUEST) > ticks + TICK_RATE);
    }
    peer_pause(host);
    peer_pause(guest);
    duel_run(&duel, 1);
    peer_resume(guest);
    duel_run_until(&duel, PEER_OVER, 15);
    duel_check(&duel);
}

static void a_hidden_tab_pauses_and_is_kept_alive(void **state) {
    DuelEnd *tab = &duel.ends[GUEST];
    (void)state;
    play("--seconds 3", FAIR);
    peer_set_away(guest, true);
    tab->is_hidden = true;
    tab->period = 1;
    duel_run(&duel, 60);
    peer_resume(host);
    assert_true(host->state == PEER_PAUSED && host->theirs.is_away &&
                peer_seconds_to_timeout(host) == 0);
    peer_set_away(guest, false);
    tab->is_hidden = false;
    tab->period = 1.0 / 60;
    duel_run(&duel, 2);
    assert_int_equal(guest->state, PEER_PAUSED);
    peer_resume(host);
    duel_run_until(&duel, PEER_OVER, 5);
    duel_check(&duel);
}

static void a_rematch_waits_for_both_and_has_the_next_seed(void **state) {
    (void)state;
    meet("--p1 hard --p2 easy --seconds 2 --seed 7", NULL, FOUL);
    for (uint64_t round = 0; round < 3; round++) {
        duel_start(&duel);
        duel_run_until(&duel, PEER_OVER, 10);
        duel_check(&duel);
        assert_int_equal(duel.ends[GUEST].session.setup.seed, 7 + round);
        peer_set_ready(&duel.ends[round % 2].peer, true);
        duel_run(&duel, 3);
        assert_true(host->state == PEER_OVER && guest->state == PEER_OVER);
    }
}

static void either_end_changes_the_arena_but_not_in_play(void **state) {
    static const char *const names[SIDES] = {"beach", "pinball"};
    (void)state;
    play("--p1 hard --p2 easy --seconds 4", FOUL);
    for (int side = 0; side < SIDES; side++) {
        Peer *asker = &duel.ends[side].peer;
        peer_ask_for_arena(asker, names[side]);
        duel_run(&duel, 1);
        assert_true(host->state == PEER_PLAYING && guest->state == PEER_PLAYING);
        peer_pause(asker);
        peer_ask_for_arena(asker, names[side]);
        assert_true(arena_load(names[side], &game.invocation.arena, &game.error));
        duel_start(&duel);
        assert_string_equal(duel.ends[GUEST].arena.name, game.invocation.arena.name);
    }
    duel_run_until(&duel, PEER_OVER, 10);
    assert_int_equal(match_hash(&duel.ends[0].session.match),
                     match_hash(&duel.ends[1].session.match));
}

static void bricks_stay_broken_at_both_ends(void **state) {
    (void)state;
    meet("--p1 easy --p2 easy -s 1400 --points 5",
         "rebuild never\nbricks at 800 200 size 1400 400 grid 7 4", FOUL);
    duel_start(&duel);
    duel_run_until(&duel, PEER_OVER, 120);
    const Log truth = duel_check(&duel);
    assert_true(truth.counts[EVENT_BREAK] > 2);
    for (int side = 0; side < SIDES; side++) {
        int broken = 0;
        for (int i = 0; i < PIECE_LIMIT; i++)
            broken += duel.ends[side].session.match.damage[i];
        assert_int_equal(broken, truth.counts[EVENT_BREAK]);
    }
}

static void a_dropped_connection_is_waited_for_15_seconds(void **state) {
    (void)state;
    play("--p1 hard --p2 hard --seconds 3", FAIR);
    duel.net.weather.is_dark = true;
    duel_run(&duel, 14.5);
    assert_between(peer_seconds_to_timeout(host), 0.4, 0.6);
    duel.net.weather.is_dark = false;
    duel_run(&duel, 0.4);
    assert_true(peer_seconds_to_timeout(host) == 0 && host->resume_in > 0 && guest->resume_in > 0);
    duel_run_until(&duel, PEER_OVER, 5);
    duel_check(&duel);
    duel.net.weather.is_dark = true;
    duel_run_until(&duel, PEER_ENDED, 15.2);
    expect_end(host, END_CONNECTION_LOST, "has quit, or a network is down");
    expect_end(guest, END_CONNECTION_LOST, "has quit, or a network is down");
}

static void a_pause_holds_though_it_crosses_the_return_of_the_connection(void **state) {
    (void)state;
    for (int frames = 0; frames < 40; frames++) {
        play("--seconds 9", FAIR);
        duel.net.weather.is_dark = true;
        duel_run(&duel, 2);
        duel.net.weather.is_dark = false;
        for (int i = 0; i < frames; i++)
            duel_frame(&duel);
        peer_pause(&duel.ends[frames % 2].peer);
        duel_run(&duel, 1);
        assert_true(host->state == PEER_PAUSED && guest->state == PEER_PAUSED);
    }
}

static void leaving_is_heard_on_a_bad_link(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        play("", FOUL);
        duel.net.weather.is_dark = true;
        peer_leave(&duel.ends[side].peer);
        duel.net.weather.is_dark = false;
        duel_run_until(&duel, PEER_ENDED, 1);
        expect_end(&duel.ends[1 - side].peer, END_OTHER_LEFT, "has left");
    }
}

static void a_leaver_takes_no_confirmed_tick_with_it(void **state) {
    (void)state;
    for (int frames = 0; frames < 24; frames++) {
        const DuelEnd *leaver = &duel.ends[frames % 2];
        const DuelEnd *other = &duel.ends[1 - frames % 2];
        play("--p1 hard --p2 hard", (Weather){0});
        for (int i = 0; i < frames / 2; i++)
            duel_frame(&duel);
        peer_leave(&duel.ends[frames % 2].peer);
        duel_run(&duel, 1);
        assert_true(other->session.match.ticks >= leaver->session.match.ticks);
    }
}

static void every_other_wait_ends_with_a_reason(void **state) {
    (void)state;
    meet("", NULL, (Weather){.is_dark = true});
    duel_run(&duel, 15.2);
    expect_end(guest, END_NO_ANSWER, "ask for the link again");
    assert_int_equal(host->state, PEER_CONNECTING);

    duel.net.state = LINK_FAILED;
    duel.net.trouble = error_of_marked("The port is 100%s in use");
    duel_run(&duel, 0.1);
    expect_end(host, END_LINK_FAILED, duel.net.trouble.text);

    meet("", NULL, FAIR);
    host->transfer.sent_at = HUGE_VAL; /* it never sends the terms */
    duel_run_until(&duel, PEER_ENDED, 15.5);
    expect_end(guest, END_OTHER_STUCK, "restart");

    play("", FAIR);
    duel.ends[GUEST].is_hidden = true;
    duel_run_until(&duel, PEER_ENDED, 16);
    expect_end(host, END_OTHER_STUCK, "restart");
    expect_end(guest, END_SELF_STUCK, "try again");
}

/* Only the first eight bytes of a message are the same in all versions. */
static void another_version_is_understood_and_told_ours(void **state) {
    static const char *const greetings[] = {"PONG\xFF\xFF\0\1", "PONG\0\1\0\1" /* 1.0.0 */};
    uint8_t answer[MESSAGE_LIMIT];
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        const Link stranger = sim_link(&duel.net, 1 - side);
        meet("", NULL, (Weather){0});
        duel.ends[1 - side].is_gone = true;
        send_as(1 - side, greetings[side], 8);
        duel_run(&duel, 0.1);
        expect_end(&duel.ends[side].peer, END_VERSION_MISMATCH, "another version");
        stranger.poll(stranger.context, 1);
        assert_true(stranger.receive(stranger.context, answer) > 8);
        assert_memory_equal(answer, ((uint8_t[]){'P', 'O', 'N', 'G', 0, PROTOCOL_VERSION}), 6);
        assert_int_equal(answer[6] << 8 | answer[7], RULES_VERSION);
    }
}

static Message next_update_of_guest(void) {
    Message message = {MESSAGE_UPDATE, guest->endpoint.id, host->endpoint.id,
                       .update = {.number = guest->endpoint.sent + 1, .status = guest->own}};
    rollback_report(&guest->rollback, &message.update.report);
    return message;
}

static void junk_and_strangers_do_not_disturb_a_match(void **state) {
    uint8_t bytes[MESSAGE_LIMIT] = {0};
    (void)state;
    play("--p1 hard --p2 hard --seconds 3", FAIR);
    Message goodbye = next_update_of_guest();
    goodbye.update.status.end_reason = END_LEFT;
    const size_t size = message_write(&goodbye, bytes);
    for (size_t wrong = 1; wrong < size + 9; wrong++)
        send_as(GUEST, bytes, wrong + (wrong >= size));
    bytes[size - 3] = 0xFF; /* an axis value that is out of range */
    send_as(GUEST, bytes, size);
    goodbye.from++;
    send_as(GUEST, bytes, message_write(&goodbye, bytes));
    send_as(GUEST, "PONG\7\7\7\7", 8);
    duel_run_until(&duel, PEER_OVER, 5);
    duel_check(&duel);
}

static void inputs_that_no_game_would_send_end_the_match(void **state) {
    uint8_t bytes[MESSAGE_LIMIT];
    (void)state;
    for (int lie = 0; lie < 4; lie++) {
        play("", FAIR);
        Message message = next_update_of_guest();
        InputReport *report = &message.update.report;
        report->first += lie == 0 ? 40 : 0;
        report->count = lie == 1 ? UNACKED_LIMIT : report->count;
        report->acknowledged += lie == 2 ? 100 : lie == 3 ? -100 : 0;
        send_as(GUEST, bytes, message_write(&message, bytes));
        duel_run_until(&duel, PEER_ENDED, 1);
        expect_end(host, END_PROTOCOL_ERROR, "same version");
    }
}

/* Takes all of a peer's events, and compares their names with `expected`. */
static void expect_events(Peer *peer, const char *expected) {
    static const char *const names[] = {[PEER_EVENT_JOINED] = "joined",
                                        [PEER_EVENT_NEW_TERMS] = "new-terms",
                                        [PEER_EVENT_MATCH_DROPPED] = "dropped",
                                        [PEER_EVENT_STARTING] = "starting",
                                        [PEER_EVENT_PAUSED] = "paused",
                                        [PEER_EVENT_RESUMED] = "resumed",
                                        [PEER_EVENT_OVER] = "over",
                                        [PEER_EVENT_WANTS_REMATCH] = "wants-rematch",
                                        [PEER_EVENT_SILENT] = "silent",
                                        [PEER_EVENT_BACK] = "back",
                                        [PEER_EVENT_STATUS] = "status",
                                        [PEER_EVENT_ENDED] = "ended"};
    TextBuffer seen = {""};
    for (PeerEvent event = peer_next_event(peer); event != PEER_EVENT_NONE;
         event = peer_next_event(peer))
        text_append(&seen, "%s%s", *seen.text ? " " : "", names[event]);
    assert_string_equal(seen.text, expected);
}

/* Runs for `seconds`, so that a repeated message would show as a repeated event. */
static void run_and_expect(double seconds, const char *at_host, const char *at_guest) {
    duel_run(&duel, seconds);
    expect_events(host, at_host);
    expect_events(guest, at_guest);
}

/* The guest sees the host become ready, and stop being ready as the match starts. */
static void start_and_expect(void) {
    peer_set_ready(host, true);
    run_and_expect(1, "", "status");
    peer_set_ready(guest, true);
    run_and_expect(1, "status starting", "status starting");
}

static void both_ends_report_each_event_once_and_in_order(void **state) {
    (void)state;
    meet("--p1 hard --p2 easy --seconds 6", NULL, FAIR);
    /* The host's status events are for its terms and its link, and the guest's for its link. */
    run_and_expect(1, "status status status joined", "status status joined");
    start_and_expect();

    peer_pause(guest);
    run_and_expect(1, "paused", "paused");
    peer_resume(host);
    run_and_expect(2, "resumed", "resumed");

    duel.net.weather.is_dark = true;
    run_and_expect(INTERRUPTED_SECONDS - 0.2, "", "");
    run_and_expect(0.5, "silent", "silent");
    run_and_expect(1, "silent", "silent");
    duel.net.weather.is_dark = false;
    run_and_expect(1, "back", "back");

    run_and_expect(8, "over", "over");
    peer_set_ready(host, true);
    run_and_expect(1, "", "wants-rematch");
    peer_ask_for_arena(guest, "beach");
    run_and_expect(1, "new-terms", "status new-terms"); /* the host is no longer ready */

    for (int side = 0; side < SIDES; side++) { /* only the end that did not ask loses a match */
        start_and_expect();
        peer_pause(&duel.ends[side].peer);
        run_and_expect(1, "paused", "paused");
        peer_ask_for_arena(&duel.ends[side].peer, "pinball");
        run_and_expect(1, side == HOST ? "new-terms" : "dropped",
                       side == HOST ? "dropped" : "new-terms");
    }
    start_and_expect();

    peer_leave(guest);
    run_and_expect(20, "ended", "ended");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_see_the_terms_and_the_round_trip_before_they_start),
        cmocka_unit_test(both_ends_report_each_event_once_and_in_order),
        cmocka_unit_test(a_long_arena_of_the_hosts_own_gets_through_a_bad_link),
        cmocka_unit_test(terms_are_checked_as_flags_and_files_are),
        cmocka_unit_test(either_end_pauses_and_either_resumes),
        cmocka_unit_test(a_hidden_tab_pauses_and_is_kept_alive),
        cmocka_unit_test(a_rematch_waits_for_both_and_has_the_next_seed),
        cmocka_unit_test(either_end_changes_the_arena_but_not_in_play),
        cmocka_unit_test(bricks_stay_broken_at_both_ends),
        cmocka_unit_test(a_dropped_connection_is_waited_for_15_seconds),
        cmocka_unit_test(a_pause_holds_though_it_crosses_the_return_of_the_connection),
        cmocka_unit_test(leaving_is_heard_on_a_bad_link),
        cmocka_unit_test(a_leaver_takes_no_confirmed_tick_with_it),
        cmocka_unit_test(every_other_wait_ends_with_a_reason),
        cmocka_unit_test(another_version_is_understood_and_told_ours),
        cmocka_unit_test(junk_and_strangers_do_not_disturb_a_match),
        cmocka_unit_test(inputs_that_no_game_would_send_end_the_match),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    duel_close(&duel);
    return failures;
}
