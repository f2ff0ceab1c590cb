/* A spectator of two peers: coming at any time, keeping up, and changing nothing. */
#include "net/spectator.h"
#include "support/duel.h"
#include "support/test.h"

#include <string.h>

static Duel duel;
static Game game;
static Peer *const host = &duel.ends[HOST].peer;
static Peer *const guest = &duel.ends[GUEST].peer;
static Peer *const spectator = &duel.spectator.peer;
static const Match *const seen = &duel.spectator.session.match;
static const Match *const truth = &duel.ends[HOST].session.match;

static void meet(const char *flags, const char *arena) {
    if (!game_init(&game, flags, arena, NULL))
        fail_msg("%s", game.error.text);
    duel_open(&duel, &game, FAIR, 1);
}

static void watch_from_the_start(const char *flags) {
    meet(flags, NULL);
    duel_watch(&duel);
    duel_run(&duel, 1);
    assert_int_equal(spectator->state, PEER_LOBBY);
    duel_start(&duel);
}

static void expect_the_same_end(void) {
    duel_run_until(&duel, PEER_OVER, 60);
    duel_run(&duel, 2);
    duel_check(&duel);
    assert_int_equal(spectator->state, PEER_OVER);
    assert_true(spectator->rollback.sync.is_agreed);
    assert_int_equal(seen->ticks, truth->ticks);
    assert_int_equal(match_hash(seen), match_hash(truth));
}

static void expect_to_be_a_little_late(void) {
    assert_null(spectator_holdup(spectator));
    assert_between(truth->ticks - seen->ticks, 0.1 * TICK_RATE, TICK_RATE);
}

static void one_who_is_there_first_is_told_every_event_of_every_match(void **state) {
    (void)state;
    watch_from_the_start("--p1 hard --p2 easy --seconds 6 --arena party --rules smash -s 2000");
    for (uint32_t match = 1; match <= 2; match++) {
        expect_the_same_end();
        assert_int_equal(spectator->played, match);
        assert_int_equal(duel.spectator.confirmed.digest, duel.ends[HOST].confirmed.digest);
        assert_int_equal(duel.spectator.effects.bounces, duel.ends[HOST].confirmed.bounces);
        assert_int_equal(spectator->rollback.rollbacks, 0);
        duel_start(&duel);
    }
}

static void one_may_come_at_any_time_also_in_a_pause_or_after_the_end(void **state) {
    (void)state;
    meet("--p1 hard --p2 easy --seconds 6 --arena rampart -s 1e5", NULL);
    duel_start(&duel);
    duel_run(&duel, 2);
    duel_watch(&duel);
    duel_run(&duel, 1.5);
    expect_to_be_a_little_late();
    assert_int_equal(guest->endpoint.audience.count, 1);
    peer_pause(guest);
    duel_watch(&duel);
    duel_run(&duel, 1.5);
    assert_int_equal(match_hash(seen), match_hash(truth));
    assert_contains(spectator_holdup(spectator), "paused");
    peer_resume(host);
    expect_the_same_end();
    duel_watch(&duel);
    expect_the_same_end();
}

static void an_arena_of_many_chunks_arrives_during_play(void **state) {
    static char arena[40000];
    (void)state;
    for (size_t at = 0, i = 0; i < 180; i++)
        at += (size_t)snprintf(arena + at, sizeof arena - at, "circle at %zu.%0170d 100 radius 2\n",
                               300 + 5 * i, 1);
    meet("--p1 hard --p2 easy --seconds 4", arena);
    duel_start(&duel);
    assert_true(host->transfer.size > 8 * TERMS_CHUNK_SIZE);
    duel_watch(&duel);
    duel_run(&duel, 2.5);
    expect_to_be_a_little_late();
    expect_the_same_end();
}

static void the_picture_moves_evenly_though_casts_are_late(void **state) {
    (void)state;
    watch_from_the_start("--p1 hard --p2 hard --points 0 --seconds 20");
    duel.net.to_spectator = (Weather){.delay = 0.05, .jitter = 0.15};
    duel_run(&duel, 3);
    for (int frame = 0; frame < 600; frame++) {
        const int64_t before = seen->ticks;
        for (const double due = duel.spectator.due; duel.spectator.due == due;)
            duel_frame(&duel);
        assert_between(seen->ticks - before, TICK_RATE / 60.0 - 1, TICK_RATE / 60.0 + 1);
    }
    expect_to_be_a_little_late();
}

static void one_who_stalls_or_misses_casts_catches_up_and_costs_the_players_nothing(void **state) {
    (void)state;
    watch_from_the_start("--p1 hard --p2 easy --points 0 --seconds 40");
    duel.spectator.is_hidden = true;
    duel_run(&duel, 3);
    duel.spectator.is_hidden = false;
    duel_run(&duel, 3);
    expect_to_be_a_little_late();
    assert_int_equal(spectator->played, 1); /* by playing faster */

    duel.spectator.is_hidden = true;
    peer_set_away(spectator, true);
    duel_run(&duel, 12);
    assert_int_equal(duel.net.audience.newcomers, 0);
    duel.spectator.is_hidden = false;
    peer_set_away(spectator, false);
    duel_run(&duel, 1.5);
    expect_to_be_a_little_late();
    assert_int_equal(spectator->played, 2); /* by starting from the present */

    duel.net.to_spectator.loss = 0.3;
    duel_run(&duel, 10);
    duel.net.to_spectator.loss = 0;
    expect_the_same_end();
    assert_true(host->rollback.longest_wait == 0 && guest->rollback.longest_wait == 0);
}

static void either_players_absence_is_shown_and_outlasted(void **state) {
    (void)state;
    watch_from_the_start("--p1 hard --p2 easy --points 0 --seconds 8");
    for (int side = 0; side < SIDES; side++) {
        Link link = duel_link(&duel, side);
        link.is_back = side == HOST;
        duel_run(&duel, 1);
        duel.ends[side].is_gone = true;
        duel_run(&duel, 3);
        assert_contains(spectator_holdup(spectator), side == HOST ? "host" : "come back");
        duel_restart(&duel, side, link);
        duel_run(&duel, 4);
        expect_to_be_a_little_late();
    }
    expect_the_same_end();
}

static void new_terms_are_followed_and_the_end_is_told_after_the_last_tick(void **state) {
    (void)state;
    watch_from_the_start("--p1 hard --p2 easy --points 0");
    duel_run(&duel, 1);
    peer_pause(host);
    peer_ask_for_arena(host, "pinball");
    duel_run(&duel, 1);
    assert_int_equal(spectator->state, PEER_LOBBY);
    assert_string_equal(spectator->terms.arena.text, host->terms.arena.text);
    duel_start(&duel);
    duel_run(&duel, 1);
    peer_leave(guest);
    duel_run(&duel, 1);
    assert_int_equal(match_hash(seen), match_hash(truth));
    assert_string_equal(spectator->error.text, "The guest has left.");
    assert_true(spectator_may_stay(spectator));

    watch_from_the_start("--p1 hard --p2 easy");
    peer_leave(host);
    duel_run(&duel, 1);
    assert_string_equal(spectator->error.text, "The host has left.");
    assert_false(spectator_may_stay(spectator));
}

static void the_end_of_a_match_is_seen_however_soon_the_host_goes_on(void **state) {
    (void)state;
    for (int starts_afresh = 0; starts_afresh < 2; starts_afresh++) {
        watch_from_the_start("--p1 hard --p2 easy --seconds 3");
        duel.spectator.is_hidden = true;
        duel_run_until(&duel, PEER_OVER, 5);
        const uint64_t hash = match_hash(truth);
        if (starts_afresh)
            duel_restart(&duel, HOST, duel_link(&duel, HOST));
        else
            peer_ask_for_arena(host, "pinball");
        duel_run(&duel, 2);
        duel.spectator.is_hidden = false;
        duel_run(&duel, 3);
        assert_int_equal(match_hash(seen), hash);
    }
}

/* With the guest's key, someone who also had the players' link would be seated unasked. */
static void no_players_key_is_broadcast(void **state) {
    const uint64_t key = 0x4b45594b45594b45;
    const SimEnd *end = &duel.net.ends[SIM_SPECTATOR];
    (void)state;
    meet("--p1 hard --p2 easy", NULL);
    Link link = duel_link(&duel, GUEST);
    link.key = key;
    duel_restart(&duel, GUEST, link);
    duel_start(&duel);
    duel.net.audience.count = duel.net.audience.newcomers = 1;
    duel_run(&duel, 1);
    assert_true(host->theirs.key == key && end->count > 10);
    for (const SimPacket *packet = end->inbox; packet < end->inbox + end->count; packet++) {
        for (size_t at = 0; at + sizeof key <= packet->size; at++)
            assert_memory_not_equal(packet->bytes + at, "KEYKEYKE", sizeof key);
    }
}

static void a_match_that_differs_from_the_players_is_not_shown_on(void **state) {
    (void)state;
    watch_from_the_start("--p1 hard --p2 easy --points 0");
    duel_run(&duel, 2);
    duel.spectator.session.match.score[0]++;
    duel_run(&duel, 2);
    assert_int_equal(spectator->own.end_reason, END_DESYNC);
    assert_int_equal(host->state, PEER_PLAYING);
}

static int close_duel(void **state) {
    (void)state;
    duel_close(&duel);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_is_there_first_is_told_every_event_of_every_match),
        cmocka_unit_test(one_may_come_at_any_time_also_in_a_pause_or_after_the_end),
        cmocka_unit_test(an_arena_of_many_chunks_arrives_during_play),
        cmocka_unit_test(the_picture_moves_evenly_though_casts_are_late),
        cmocka_unit_test(one_who_stalls_or_misses_casts_catches_up_and_costs_the_players_nothing),
        cmocka_unit_test(either_players_absence_is_shown_and_outlasted),
        cmocka_unit_test(new_terms_are_followed_and_the_end_is_told_after_the_last_tick),
        cmocka_unit_test(the_end_of_a_match_is_seen_however_soon_the_host_goes_on),
        cmocka_unit_test(no_players_key_is_broadcast),
        cmocka_unit_test(a_match_that_differs_from_the_players_is_not_shown_on)};
    return cmocka_run_group_tests(tests, NULL, close_duel);
}
