/* The assists that each end wishes for become the terms, for everybody. */
#include "support/duel.h"
#include "support/test.h"

static Duel duel;
static Game game;
static Peer *const host = &duel.ends[HOST].peer;
static Peer *const guest = &duel.ends[GUEST].peer;

static void wish(Peer *peer, const char *flags) {
    static Options options;
    assert_true(game_parse_flags(flags, &options, &game.error));
    peer_set_assists(peer, &options);
}

static void meet(const char *hosts_flags, const char *guests_flags) {
    assert_true(game_init(&game, hosts_flags, NULL, NULL));
    duel_open(&duel, &game, FAIR, 1);
    wish(guest, guests_flags);
    duel_run(&duel, 2);
}

static void expect_terms(double radius, PlayerSet wide_swing) {
    for (int side = 0; side < SIDES; side++) {
        const Peer *peer = &duel.ends[side].peer;
        assert_int_equal(peer->state, PEER_LOBBY);
        assert_false(peer->own.is_ready);
        assert_near(peer->terms.arena.ball_radius, radius, 0);
        assert_int_equal(terms_setup(&peer->terms).rules.wide_swing, wide_swing);
    }
}

static void a_change_of_either_wish_changes_the_terms_and_takes_back_ready(void **state) {
    (void)state;
    meet("--ball-size 125", "--ball-size 150 --wide-swing all");
    expect_terms(15, player_bit(GUEST));
    peer_set_ready(host, true);
    wish(guest, "--wide-swing p3");
    peer_set_ready(guest, true);
    duel_run(&duel, 2);
    expect_terms(12.5, 0);
    wish(host, "--wide-swing all");
    duel_run(&duel, 2);
    expect_terms(10, player_bit(HOST) | player_bit(GUEST));
    const uint32_t terms_id = host->own.terms_id;
    duel_run(&duel, 2);
    assert_int_equal(host->own.terms_id, terms_id);
}

static void a_computer_gets_no_wider_swing(void **state) {
    (void)state;
    meet("--p2 hard --wide-swing all", "--wide-swing p2");
    expect_terms(10, player_bit(HOST));
}

static void a_match_keeps_its_assists_for_a_spectator_and_one_who_comes_back(void **state) {
    (void)state;
    meet("--rules smash --paddle-size 900 --seconds 8", "--ball-size 200 --wide-swing p1");
    duel_start(&duel);
    duel_run(&duel, 3);
    duel_watch(&duel);
    duel_restart(&duel, GUEST, duel_link(&duel, GUEST)); /* now with no wish */
    duel_run_until(&duel, PEER_OVER, 30);
    duel_run(&duel, 2);
    const Session *sessions[] = {&duel.ends[GUEST].session, &duel.spectator.session};
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        assert_near(sessions[i]->setup.arena->ball_radius, 20, 0);
        assert_int_equal(sessions[i]->match.rules.wide_swing, player_bit(GUEST));
        assert_int_equal(match_hash(&sessions[i]->match),
                         match_hash(&duel.ends[HOST].session.match));
    }
    assert_int_equal(host->state, PEER_OVER); /* a rematch shows the new terms first */
    peer_set_ready(host, true);
    peer_set_ready(guest, true);
    duel_run(&duel, 2);
    expect_terms(10, 0);
}

static int close_duel(void **state) {
    (void)state;
    duel_close(&duel);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_of_either_wish_changes_the_terms_and_takes_back_ready),
        cmocka_unit_test(a_computer_gets_no_wider_swing),
        cmocka_unit_test(a_match_keeps_its_assists_for_a_spectator_and_one_who_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, close_duel);
}
