/* A match is a value: copying it is a snapshot, and its hash covers all of it. */
#include "config/arena_file.h"
#include "support/game.h"
#include "support/test.h"

static void rewinding_replays_to_the_same_hash(void **state) {
    (void)state;
    enum { TICKS = 10 * TICK_RATE };
    static Input inputs[TICKS][SIDES];
    static uint64_t hashes[TICKS];
    for (const char *const *name = arena_names(); *name; name++) {
        char flags[100];
        (void)snprintf(flags, sizeof flags, "--p1 hard --p2 easy --arena %s", *name);
        Game *game = game_start(flags, NULL, NULL);
        Match *match = &game->session.match;
        game_play(game, 5);
        Match snapshot = *match;
        for (int i = 0; i < TICKS; i++) {
            session_inputs(&game->session, inputs[i]);
            assert_true(judge_step(&game->judge, match, inputs[i], TICK));
            hashes[i] = match_hash(match);
        }
        for (int i = 0; i < TICKS; i++) { /* with no observer, which must make no difference */
            match_step(&snapshot, &game->launch.arena, inputs[i], TICK, NULL);
            assert_int_equal(match_hash(&snapshot), hashes[i]);
        }
    }
}

static void the_length_of_a_step_does_not_change_a_rally(void **state) {
    (void)state;
    static const Input still[SIDES];
    Game *game = game_start("-s 3000 --paddle-size 900 --ball 800,450,5,1", NULL, NULL);
    Match whole = game->session.match;
    match_step(&whole, &game->launch.arena, still, 4, NULL);
    game_play(game, 4);
    assert_true(whole.tally.paddle_hits > 5);
    assert_int_equal(whole.tally.bounces, game->session.match.tally.bounces);
    assert_near(whole.balls[0].position.x, game->session.match.balls[0].position.x, 1e-4);
    assert_near(whole.balls[0].position.y, game->session.match.balls[0].position.y, 1e-4);
}

/* Marks the bytes from the end of `field` up to `next`. */
static void mark(bool *unhashed, const Match *match, const void *field, size_t size,
                 const void *next) {
    for (const char *at = (const char *)field + size; at < (const char *)next; at++)
        unhashed[at - (const char *)match] = true;
}
#define PADDING(field, next) mark(unhashed, match, &(field), sizeof(field), &(next))

/* A drifter's `spent` counts as padding: it is false between steps. */
static void find_padding(const Match *match, bool *unhashed) {
    PADDING(match->rules.closed, match->pairs);
    PADDING(match->phase, match->countdown);
    PADDING(match->next_serial, match->tally);
    PADDING(match->pickup_kind, match->pickup_wait);
    for (int side = 0; side < SIDES; side++) {
        PADDING(match->players[side].footing, match->players[side].grow_left);
        PADDING(match->players[side].split_due, match->players[side + 1]);
        PADDING(match->pickups[side].live, match->pickups[side].position);
    }
    for (int i = 0; i < BALL_LIMIT; i++)
        PADDING(match->balls[i].live, match->balls[i].serial);
    for (int i = 0; i < BOLT_LIMIT; i++)
        PADDING(match->bolts[i].live, match->bolts[i].position);
}

static void the_hash_notices_every_byte_but_padding(void **state) {
    (void)state;
    Match *match = &game_start("", NULL, NULL)->session.match;
    const uint64_t hash = match_hash(match);
    bool unhashed[sizeof(Match)] = {false};
    find_padding(match, unhashed);
    for (size_t i = 0; i < sizeof(Match); i++) {
        ((unsigned char *)match)[i] ^= 1;
        if ((match_hash(match) == hash) != unhashed[i])
            fail_msg("byte %d of a Match is %shashed", (int)i, unhashed[i] ? "" : "not ");
        ((unsigned char *)match)[i] ^= 1;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_replays_to_the_same_hash),
        cmocka_unit_test(the_length_of_a_step_does_not_change_a_rally),
        cmocka_unit_test(the_hash_notices_every_byte_but_padding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
