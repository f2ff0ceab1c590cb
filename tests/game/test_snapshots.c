/* A match is a value: copying it is a snapshot, and its hash covers all of it. */
#include "config/arena/file.h"
#include "support/game.h"
#include "support/test.h"

#include <string.h>

static void rewinding_replays_to_the_same_hash(void **state) {
    (void)state;
    enum { TICKS = 10 * TICK_RATE };
    static Input inputs[TICKS][PLAYER_LIMIT];
    static uint64_t hashes[TICKS];
    for (const char *const *name = arena_names(); *name; name++) {
        char flags[200];
        (void)snprintf(flags, sizeof flags, "--p1 hard --p2 easy --arena %s", *name);
        Game *game = game_start(flags, NULL, NULL);
        Match *match = &game->session.match;
        game_play(game, 5);
        Match snapshot = *match;
        for (int i = 0; i < TICKS; i++) {
            game_play(game, TICK);
            memcpy(inputs[i], game->session.inputs, sizeof inputs[i]);
            hashes[i] = match_hash(match);
        }
        for (int i = 0; i < TICKS; i++) { /* with no observer, which must make no difference */
            match_step(&snapshot, &game->invocation.arena, inputs[i], TICK, NULL);
            assert_int_equal(match_hash(&snapshot), hashes[i]);
        }
    }
}

static void ignore(void *context, const Event *event) {
    (void)context;
    (void)event;
}

static void assert_observer_changes_nothing(const char *flags, int seconds) {
    Game *game = game_start(flags, NULL, NULL);
    Session observed;
    session_init(&observed, &game->session.setup);
    session_add_observer(&observed, (Observer){ignore, NULL});
    Match unobserved = observed.match;
    while (unobserved.ticks < (int64_t)seconds * TICK_RATE) {
        session_step(&observed);
        match_step(&unobserved, &game->invocation.arena, observed.inputs, TICK, NULL);
        if (unobserved.ticks % 30 == 0 && match_hash(&unobserved) != match_hash(&observed.match))
            fail_msg("%s: they differ by tick %d", flags, (int)unobserved.ticks);
    }
}

/* A window observes its match and a headless run may not, yet the two must agree online. */
static void an_observer_changes_nothing_under_any_rules(void **state) {
    (void)state;
    static const char *const RULES[] = {"-s 1800", "-s 1e6", "--rules smash", "--doubles -s 4000",
                                        "--closed -s 30000 --pickups split,blaster"};
    char flags[200];
    for (const char *const *name = arena_names(); *name; name++) {
        for (size_t i = 0; i < COUNT_OF(RULES); i++) {
            (void)snprintf(flags, sizeof flags, "--p1 hard --p2 easy --points 0 --arena %s %s",
                           *name, RULES[i]);
            assert_observer_changes_nothing(flags, 10);
        }
    }
    /* Some of these shots meet a paddle and then a wall in the same tick. */
    for (int seed = 1; seed <= 30; seed++) {
        (void)snprintf(flags, sizeof flags, "-s 2500 --paddle-size 890 --points 0 --seed %d", seed);
        assert_observer_changes_nothing(flags, 20);
    }
}

static void the_length_of_a_step_does_not_change_a_rally(void **state) {
    (void)state;
    static const Input still[SIDES];
    Game *game = game_start("-s 3000 --paddle-size 900 --ball 800,450,5,1", NULL, NULL);
    Match whole = game->session.match;
    match_step(&whole, &game->invocation.arena, still, 4, NULL);
    game_play(game, 4);
    assert_true(whole.stats.paddle_hits > 5);
    assert_int_equal(whole.stats.bounces, game->session.match.stats.bounces);
    assert_near(whole.balls[0].position.x, game->session.match.balls[0].position.x, 1e-4);
    assert_near(whole.balls[0].position.y, game->session.match.balls[0].position.y, 1e-4);
}

#ifndef __has_builtin
#define __has_builtin(name) 0 // NOLINT: it stands in for the compiler's own
#endif

/* Zeroes the bytes that the hash may leave out. The compiler says which are padding, so a new field
   is never mistaken for padding. A projectile's `spent` is always false between steps. */
static void clear_unhashed(Match *match) {
#if __has_builtin(__builtin_clear_padding)
    union { /* without the union, gcc 12 gets long arrays wrong */
        Match match;
    } whole = {*match};
    __builtin_clear_padding(&whole);
    memcpy(match, &whole, sizeof *match);
#else
    skip(); /* the builtin needs gcc 11 or later */
#endif
    for (int side = 0; side < SIDES; side++)
        match->pickups[side].spent = false;
    for (int i = 0; i < BOLT_LIMIT; i++)
        match->bolts[i].spent = false;
}

static void the_hash_notices_every_byte_but_padding(void **state) {
    (void)state;
    Match *match = &game_start("", NULL, NULL)->session.match;
    const uint64_t hash = match_hash(match);
    Match mask;
    memset(&mask, 1, sizeof mask);
    clear_unhashed(&mask);
    for (size_t i = 0; i < sizeof(Match); i++) {
        ((unsigned char *)match)[i] ^= 1;
        const bool unhashed = ((const unsigned char *)&mask)[i] == 0;
        if ((match_hash(match) == hash) != unhashed)
            fail_msg("byte %d of a Match is %shashed", (int)i, unhashed ? "" : "not ");
        ((unsigned char *)match)[i] ^= 1;
    }
}

/* As the hash and the writer are one walk, the test above also shows that no field is left out. */
static void every_state_of_a_match_reads_back(void **state) {
    (void)state;
    static const char *const RULES[] = {"--pickups grow,split,blaster --points 2",
                                        "--rules smash -s 1e6", "--physics naive -s 9000",
                                        "--closed -s 30000"};
    uint8_t bytes[MATCH_BYTES_LIMIT];
    for (const char *const *name = arena_names(); *name; name++) {
        for (size_t i = 0; i < COUNT_OF(RULES); i++) {
            char flags[200];
            (void)snprintf(flags, sizeof flags, "--p1 hard --p2 easy --arena %s %s", *name,
                           RULES[i]);
            Game *game = game_start(flags, NULL, NULL);
            Match *match = &game->session.match;
            const Match start = *match;
            while (match->ticks < (int64_t)10 * TICK_RATE) {
                Match read = start;
                for (int tick = 0; tick < 37; tick++)
                    session_step(&game->session);
                if (!match_read(&read, &game->invocation.arena, bytes, match_write(match, bytes)))
                    fail_msg("%s: tick %d is refused", flags, (int)match->ticks);
                assert_int_equal(match_hash(&read), match_hash(match));
            }
        }
    }
}

static bool reads(const Game *game, const Match *sent) {
    uint8_t bytes[MATCH_BYTES_LIMIT];
    Match read = game->session.match;
    return match_read(&read, &game->invocation.arena, bytes, match_write(sent, bytes));
}

#define assert_refused(change)                                                                     \
    do {                                                                                           \
        Match sent = game->session.match;                                                          \
        sent.change;                                                                               \
        assert_false(reads(game, &sent));                                                          \
    } while (0)

static void a_damaged_or_impossible_state_is_refused(void **state) {
    (void)state;
    Game *game = game_start("--arena rampart --ball 800,450,1,0", NULL, NULL);
    const Arena *arena = &game->invocation.arena;
    uint8_t bytes[MATCH_BYTES_LIMIT] = {0};
    Match read = game->session.match;
    const size_t size = match_write(&read, bytes);
    for (size_t i = 0; i < size; i += 7) {
        bytes[i] ^= 1;
        assert_false(match_read(&read, arena, bytes, size));
        bytes[i] ^= 1;
        assert_false(match_read(&read, arena, bytes, i));
    }
    assert_false(match_read(&read, arena, bytes, size + 1));
    assert_int_equal(match_hash(&read), match_hash(&game->session.match));
    assert_true(reads(game, &read));
    assert_refused(rules.points = 1);
    assert_refused(receiver = SIDES);
    assert_refused(winner = 0);
    assert_refused(balls[0].velocity.x = NAN);
    assert_refused(balls[0].position.y = -1);
    assert_refused(balls[0].hold.stage = HOLD_AIMING);
    assert_refused(balls[0].hold.left = 1);             /* longer than the whole hold */
    assert_refused(balls[0].hold.stage = HOLD_WAITING); /* while it moves */
    assert_refused(damage[PIECE_LIMIT - 1] = 1);
    assert_refused(broken.words[0] = 1);
    assert_refused(contacts.touching[0].words[IDSET_WORDS - 1] = 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_replays_to_the_same_hash),
        cmocka_unit_test(an_observer_changes_nothing_under_any_rules),
        cmocka_unit_test(the_length_of_a_step_does_not_change_a_rally),
        cmocka_unit_test(the_hash_notices_every_byte_but_padding),
        cmocka_unit_test(every_state_of_a_match_reads_back),
        cmocka_unit_test(a_damaged_or_impossible_state_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
