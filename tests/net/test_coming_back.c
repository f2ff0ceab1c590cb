/* An end that is killed and started again, a stranger in its place, and the wait for either. */
#include "support/duel.h"
#include "support/test.h"

#include <string.h>

static Duel duel;
static Game game;
static Peer *const host = &duel.ends[HOST].peer;
static Peer *const guest = &duel.ends[GUEST].peer;

static void meet(const char *flags, Weather weather) {
    if (!game_init(&game, flags, NULL, NULL))
        fail_msg("%s", game.error.text);
    duel_open(&duel, &game, weather, 1);
}

static void play(const char *flags, Weather weather, double seconds) {
    meet(flags, weather);
    duel_start(&duel);
    duel_run(&duel, seconds);
}

static Link link_of_one_who_is_back(int side) {
    Link link = duel_link(&duel, side);
    link.is_back = side == HOST;
    return link;
}

static void reload(int side) {
    duel_restart(&duel, side, link_of_one_who_is_back(side));
}

static void stranger_comes(void) {
    duel_restart(&duel, GUEST, sim_link(&duel.net, GUEST));
}

static void play_out(void) {
    duel_run_until(&duel, PEER_OVER, 60);
    duel_run(&duel, 2);
    assert_true(host->rollback.sync.is_agreed && guest->rollback.sync.is_agreed);
    duel_check(&duel);
}

static void either_end_comes_back_again_and_again_on_a_bad_link(void **state) {
    static const char *const FLAGS[] = {
        "--p1 hard --p2 easy --seconds 9 --arena party -s 2000",
        "--p1 easy --p2 hard --seconds 9 --arena rampart --rules smash -s 1e9",
        "--p1 hard --p2 hard --seconds 9 --arena beach --ball 700,200,1,0"};
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(FLAGS); i++) {
        play(FLAGS[i / 2], FOUL, 0.3 * (double)i);
        for (size_t turn = 0; turn < 3; turn++) {
            const int side = (int)(i + turn / 2) % SIDES;
            const int64_t ticks = duel.ends[1 - side].session.match.ticks;
            duel.ends[side].is_gone = true;
            duel_run(&duel, (double)turn);
            reload(side);
            duel_run_until(&duel, PEER_PLAYING, 6);
            assert_true(duel.ends[side].session.match.ticks >= ticks);
            duel_run(&duel, 2);
        }
        play_out();
    }
}

static void an_end_that_dies_while_it_comes_back_can_still_come_back(void **state) {
    (void)state;
    for (int frames = 0; frames < 24; frames++) {
        play("--p1 hard --p2 hard --seconds 1", FAIR, 0.5);
        reload(frames % 2);
        for (int i = 0; i < frames; i++)
            duel_frame(&duel);
        reload(frames % 2);
        play_out();
    }
}

static void a_lobby_a_pause_and_a_result_are_come_back_to(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        meet("--p1 hard --p2 hard --seconds 2 --seed 7", FAIR);
        duel_run_until(&duel, PEER_LOBBY, 1);
        peer_ask_for_arena(guest, "classic");
        duel_run(&duel, 1);
        reload(side);
        duel_start(&duel);
        assert_int_equal(host->own.terms_id, 2);

        peer_pause(guest);
        duel_run(&duel, 1);
        reload(side);
        duel_run_until(&duel, PEER_PAUSED, 1);
        peer_resume(&duel.ends[side].peer);
        play_out();

        duel_start(&duel);
        duel_run_until(&duel, PEER_OVER, 5);
        reload(side);
        duel_run(&duel, 1);
        assert_true(host->state == PEER_OVER && duel.ends[side].peer.rollback.sync.is_agreed);
        duel_start(&duel);
        assert_int_equal(duel.ends[side].session.setup.seed, 9);
    }
}

static void a_host_that_comes_back_before_any_guest_offers_its_own_terms(void **state) {
    (void)state;
    meet("--p1 hard --p2 hard --seconds 1", FAIR);
    reload(HOST);
    duel_start(&duel);
    play_out();
}

static void the_match_that_a_host_kept_serves_when_both_have_lost_it(void **state) {
    (void)state;
    for (int is_stranger = 0; is_stranger < 2; is_stranger++) {
        Transfer kept = {0};
        play("--p1 hard --p2 hard --seconds 3", FAIR, 2);
        const int64_t ticks = duel.ends[HOST].session.match.ticks;
        Link link = link_of_one_who_is_back(HOST);
        assert_true(peer_pack(host, &kept));
        link.kept = (const uint8_t *)kept.text;
        link.kept_size = kept.size;
        duel.ends[HOST].is_gone = duel.ends[GUEST].is_gone = true;
        duel.net.ends[HOST].count = duel.net.ends[GUEST].count = 0;
        duel_restart(&duel, HOST, link);
        if (is_stranger) {
            stranger_comes();
            duel_run_until(&duel, PEER_LOBBY, 1);
        } else {
            reload(GUEST);
            duel_run_until(&duel, PEER_PLAYING, 1);
            assert_int_equal(duel.ends[GUEST].session.match.ticks, ticks);
            play_out();
        }
        transfer_free(&kept);
    }
}

static void a_stranger_gets_the_seat_only_if_the_host_agrees(void **state) {
    (void)state;
    play("--p1 hard --p2 hard --seconds 3", FAIR, 1);
    peer_set_waiting(host, 300, false);
    stranger_comes();
    duel_run(&duel, 1);
    duel.net.seat_confirmations = 0;
    duel_run(&duel, 30);
    assert_true(peer_has_knock(host) && guest->theirs.is_deciding && guest->own.terms_id == 0);
    peer_answer_knock(host, false);
    duel_run(&duel, 1);
    expect_end(guest, END_REFUSED, "keeping the seat");

    stranger_comes(); /* and goes */
    duel_run(&duel, 1);
    duel.ends[GUEST].is_gone = true;
    duel_run(&duel, 2);
    assert_false(peer_has_knock(host));

    stranger_comes();
    duel_run(&duel, 1);
    assert_int_equal(duel.net.seat_confirmations, 0);
    peer_answer_knock(host, true);
    duel_run_until(&duel, PEER_PLAYING, 1);
    assert_true(duel.net.seat_confirmations > 0);
    peer_set_waiting(host, 300, true);
    stranger_comes();
    play_out();

    peer_set_waiting(host, 300, false);
    stranger_comes(); /* and is not shown another's result */
    duel_run_until(&duel, PEER_LOBBY, 1);
}

static void the_wait_is_as_long_as_asked_and_can_be_begun_again(void **state) {
    (void)state;
    play("", FAIR, 1);
    peer_set_waiting(host, 40, false);
    duel.ends[GUEST].is_gone = true;
    duel_run(&duel, 30);
    assert_between(peer_seconds_to_timeout(host), 9.5, 10.5);
    peer_wait_longer(host);
    duel_run(&duel, 39);
    assert_int_equal(host->state, PEER_PLAYING);
    duel.ends[GUEST].is_gone = false; /* it slept for longer than it would itself wait */
    duel_run(&duel, 3);
    assert_true(guest->state == PEER_PLAYING && peer_seconds_to_timeout(host) == 0);

    duel.ends[GUEST].is_gone = true;
    duel_run(&duel, 41);
    expect_end(host, END_CONNECTION_LOST, "did not return");
    duel_restart(&duel, HOST, duel_link(&duel, HOST));
    duel.net.ends[GUEST].count = 0; /* the goodbye is lost */
    duel.ends[GUEST].is_gone = false;
    duel_run(&duel, 1);
    expect_end(guest, END_GIVEN_UP, "stopped waiting");
    assert_int_equal(host->state, PEER_CONNECTING);
}

static void a_second_window_takes_over_and_the_first_is_told(void **state) {
    static Peer second;
    (void)state;
    play("", FAIR, 1);
    peer_open(&second, duel_link(&duel, GUEST), GUEST, PLAYER_HUMAN, 1);
    peer_poll(&second, duel.now);
    duel_run(&duel, 1);
    expect_end(guest, END_REPLACED, "another window");
    assert_int_equal(host->state, PEER_PLAYING);
}

static void a_guest_of_another_version_ends_no_match(void **state) {
    const Link link = sim_link(&duel.net, GUEST);
    (void)state;
    play("--seconds 2", FAIR, 1);
    duel.ends[GUEST].is_gone = true;
    duel_run(&duel, 2);
    link.send(link.context, 0, (const uint8_t *)"PONG\0\1\0\1", 8);
    duel_run(&duel, 1);
    reload(GUEST);
    play_out();
}

static void a_bad_state_ends_in_a_message_at_both_ends(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        play("", FAIR, 1);
        duel.ends[side].is_gone = true;
        duel_run(&duel, 1);
        duel.ends[1 - side].session.match.receiver = 5;
        reload(side);
        duel_run_until(&duel, PEER_ENDED, 1);
        expect_end(host, END_BAD_STATE, "arrived damaged");
        expect_end(guest, END_BAD_STATE, "arrived damaged");
    }
}

/* Everything for the missing guest passes through the seat, so its id is no secret there. */
static void a_stranger_cannot_pass_for_the_guest_by_what_it_overhears(void **state) {
    const SimEnd *seat = &duel.net.ends[GUEST];
    (void)state;
    play("--seconds 3", FAIR, 1);
    Link link = duel_link(&duel, GUEST);
    link.key = 0x4b4b4b4b4b4b4b4b;
    duel_restart(&duel, GUEST, link);
    for (const double until = duel.now + 1; !host->is_handing_over; duel_frame(&duel)) {
        assert_true(duel.now < until);
        peer_answer_knock(host, true);
    }
    duel.ends[GUEST].is_gone = true;
    duel_run(&duel, 2);
    assert_true(host->theirs.lacks_game && seat->count > 10);
    for (const SimPacket *packet = seat->inbox; packet < seat->inbox + seat->count; packet++) {
        for (size_t at = 0; at + sizeof link.key <= packet->size; at++)
            assert_memory_not_equal(packet->bytes + at, &link.key, sizeof link.key);
    }

    guest->own.key = 1;
    peer_leave(guest);
    duel_run(&duel, 1);
    assert_int_equal(host->state, PEER_PLAYING);
    duel_restart(&duel, GUEST, link);
    play_out();
}

static void a_match_is_kept_though_its_sender_vanishes_before_any_update_arrives(void **state) {
    enum { KIND_AT = 8 };
    SimEnd *seat = &duel.net.ends[HOST];
    (void)state;
    play("--seconds 3", FAIR, 1);
    reload(HOST);
    for (const double until = duel.now + 1; !host->is_catching_up; duel_frame(&duel)) {
        assert_true(duel.now < until);
        for (SimPacket *packet = seat->inbox; packet < seat->inbox + seat->count; packet++)
            packet->size = packet->bytes[KIND_AT] == MESSAGE_UPDATE ? 1 : packet->size;
    }
    seat->count = 0;
    peer_set_waiting(host, 300, true);
    reload(GUEST);
    play_out();
}

static void do_anything(Random *random) {
    const int side = (int)(random_next(random) % SIDES);
    Peer *peer = &duel.ends[side].peer;
    const uint64_t choice = random_next(random) % 9;
    duel.ends[side].is_gone = choice <= 2;
    if (choice == 1 || choice == 2) {
        duel_run(&duel, 0.2); /* no game starts sooner, and no server keeps messages for it */
        duel.net.ends[side].count = 0;
        reload(side);
        peer_set_waiting(peer, PEER_PATIENCE_SECONDS, true);
    } else if (choice == 3)
        peer_pause(peer);
    else if (choice == 4)
        peer_resume(peer);
    else if (choice == 5)
        peer_ask_for_arena(peer, side == HOST ? "pinball" : NULL);
    else if (choice == 6)
        duel_watch(&duel);
}

static void run_while_willing(double seconds, bool resumes) {
    for (const double until = duel.now + seconds; duel.now < until; duel_frame(&duel)) {
        for (int side = 0; side < SIDES; side++) {
            Peer *peer = &duel.ends[side].peer;
            peer_set_ready(peer, !resumes || peer->state == PEER_LOBBY);
            if (resumes)
                peer_resume(peer);
        }
    }
}

static void no_order_of_reloads_pauses_and_rematches_splits_the_match(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        meet("--seconds 1", seed % 2 ? FAIR : FOUL);
        duel_watch(&duel);
        for (int step = 0; step < 12; step++) {
            do_anything(&random);
            run_while_willing((double)(random_next(&random) % 8) * (step % 3 ? 0.04 : 0.3), false);
        }
        duel.ends[HOST].is_gone = duel.ends[GUEST].is_gone = false;
        run_while_willing(12, true);
        for (int i = 0; i < 3; i++) {
            const Peer *peer = i < SIDES ? &duel.ends[i].peer : &duel.spectator.peer;
            if (peer->state != PEER_OVER || !peer->rollback.sync.is_agreed)
                fail_msg("seed %d: end %d is in state %d. %s", (int)seed, i, peer->state,
                         peer->error.text);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_end_comes_back_again_and_again_on_a_bad_link),
        cmocka_unit_test(an_end_that_dies_while_it_comes_back_can_still_come_back),
        cmocka_unit_test(a_lobby_a_pause_and_a_result_are_come_back_to),
        cmocka_unit_test(a_host_that_comes_back_before_any_guest_offers_its_own_terms),
        cmocka_unit_test(the_match_that_a_host_kept_serves_when_both_have_lost_it),
        cmocka_unit_test(a_stranger_gets_the_seat_only_if_the_host_agrees),
        cmocka_unit_test(the_wait_is_as_long_as_asked_and_can_be_begun_again),
        cmocka_unit_test(a_second_window_takes_over_and_the_first_is_told),
        cmocka_unit_test(a_guest_of_another_version_ends_no_match),
        cmocka_unit_test(a_bad_state_ends_in_a_message_at_both_ends),
        cmocka_unit_test(a_stranger_cannot_pass_for_the_guest_by_what_it_overhears),
        cmocka_unit_test(a_match_is_kept_though_its_sender_vanishes_before_any_update_arrives),
        cmocka_unit_test(no_order_of_reloads_pauses_and_rematches_splits_the_match),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    duel_close(&duel);
    return failures;
}
