/* A cup's draw, its order of play, and what can be undone. */
#include "game/cup.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Cup cup;

/* They are called A, B and so on. */
static Entrants entrants_of(int count) {
    Entrants entrants = {.count = count};
    for (int i = 0; i < count; i++)
        entrants.all[i].name[0] = (char)('A' + i);
    return entrants;
}

static void start(CupFormat format, int count) {
    const Entrants entrants = entrants_of(count);
    cup_start(&cup, format, &entrants, 1);
}

static void win(int side) {
    CupStep step = {CUP_RESULT, {cup.state.next[0], cup.state.next[1]}, {3, 3}};
    step.score[side] = 11;
    assert_true(cup_add(&cup, step));
}

static bool drop(int player) {
    return cup_add(&cup, (CupStep){CUP_DROP, .players = {player}});
}

static void assert_next(const char *pair) {
    assert_int_equal(cup.state.next[0] + 'A', pair[0]);
    assert_int_equal(cup.state.next[1] + 'A', pair[1]);
}

/* Checks too that the two halves of this part of the bracket differ by at most one player. */
static int count_players_under(int tie) {
    const int *players = cup.state.ties[tie].players;
    if (cup_round_of(&cup, tie) == 1) {
        assert_int_not_equal(players[0], NOBODY); /* no bye meets a bye */
        return 1 + (players[1] != NOBODY);
    }
    const int left = count_players_under(2 * tie);
    const int right = count_players_under(2 * tie + 1);
    assert_between(left - right, -1, 1);
    return left + right;
}

static void byes_are_only_in_the_first_round_and_evenly_spread(void **state) {
    Random dice = {1};
    (void)state;
    for (int count = CUP_LEAST; count <= CUP_LIMIT; count++) {
        start(CUP_KNOCKOUT, count);
        assert_int_equal(count_players_under(1), count);
        assert_true(1 << cup.state.rounds < 2 * count);
        for (int round = 1; !cup.state.is_over; win(random_below(&dice, SIDES))) {
            assert_between(cup_round_of(&cup, cup.state.next_tie), round, round + 1);
            round = cup_round_of(&cup, cup.state.next_tie);
        }
        assert_int_equal(cup.state.results, count - 1);
        assert_between(cup.state.wins[cup.state.champion], cup.state.rounds - 1, cup.state.rounds);
        for (int player = 0; player < count; player++)
            assert_int_equal(cup.state.is_out[player], player != cup.state.champion);
    }
}

static void everybody_has_the_same_chance_of_a_bye(void **state) {
    enum { DRAWS = 2000 };
    (void)state;
    for (int count = CUP_LEAST; count <= CUP_LIMIT; count++) {
        const Entrants entrants = entrants_of(count);
        int byes[CUP_LIMIT] = {0};
        for (uint64_t seed = 0; seed < DRAWS; seed++) {
            cup_draw(&cup, CUP_KNOCKOUT, &entrants, seed);
            for (int tie = 1 << (cup.state.rounds - 1); tie < 1 << cup.state.rounds; tie++) {
                const int *players = cup.state.ties[tie].players;
                byes[cup.entrants.all[players[0]].name[0] - 'A'] += players[1] == NOBODY;
            }
        }
        const double chance = (double)((1 << cup.state.rounds) - count) / count;
        const double deviation = sqrt(DRAWS * chance * (1 - chance));
        for (int i = 0; i < count; i++)
            assert_near(byes[i], DRAWS * chance, 4 * deviation + 0.5);
    }
}

static void a_winner_rests_if_another_match_is_ready(void **state) {
    (void)state;
    start(CUP_KNOCKOUT, 5);
    assert_next("DE");
    assert_true(cup.state.after_next[0] == 1 && cup.state.after_next[1] == 2);
    win(1);
    assert_next("BC");
    win(0);
    assert_next("AE");
    assert_true(cup.state.after_next[0] == NOBODY && cup.state.after_next[1] == 1);
    win(1);
    assert_next("EB");
    assert_true(cup.state.after_next[0] == NOBODY && cup.state.after_next[1] == NOBODY);
}

static void whoever_drops_out_gives_a_walkover_now_or_later(void **state) {
    (void)state;
    start(CUP_KNOCKOUT, 5);
    assert_true(drop(0) && !drop(0) && drop(1));
    assert_next("DE");
    win(0);
    assert_next("DC");
    assert_false(drop(4));
    assert_true(drop(3));
    assert_true(cup.state.is_over && cup.state.champion == 2 && cup.state.results == 1);
}

static void only_a_match_that_is_due_can_have_a_result(void **state) {
    (void)state;
    for (CupFormat format = CUP_KNOCKOUT; format <= CUP_WINNER_STAYS; format++) {
        start(format, 3);
        const int *next = cup.state.next;
        assert_false(cup_add(&cup, (CupStep){CUP_RESULT, {next[0], next[1]}, {5, 5}}));
        assert_false(cup_add(&cup, (CupStep){CUP_RESULT, {0, 2}, {5, 3}}));
        assert_false(cup_add(&cup, (CupStep){CUP_RESULT, {0, NOBODY}, {5, 3}}));
        assert_true(cup_add(&cup, (CupStep){.type = CUP_END}));
        assert_true(cup.state.champion == NOBODY && !drop(0) && cup.step_count == 1);
    }
}

static void the_winner_keeps_their_side_and_the_loser_goes_to_the_back(void **state) {
    (void)state;
    start(CUP_WINNER_STAYS, 4);
    win(1);
    assert_next("CB");
    win(1);
    assert_next("DB");
    assert_true(cup.state.streak == 2 && cup.state.after_next[0] == 0);
    assert_true(cup_add_entrant(&cup, &(Entrant){.name = "E"}) && drop(1));
    assert_next("DA");
    win(0);
    win(0);
    assert_next("DE");
    assert_true(cup_add(&cup, (CupStep){.type = CUP_END}));
    assert_int_equal(cup.state.champion, 1); /* B was the first to two wins */
    assert_true(cup_change_step(&cup, cup.step_count - 1, NULL));
    while (!cup.state.is_over)
        win(0);
    assert_true(cup.state.champion == 3 && cup.step_count == CUP_STEP_LIMIT);
}

static void an_earlier_result_can_change_until_its_winner_has_played_again(void **state) {
    (void)state;
    start(CUP_KNOCKOUT, 5);
    win(0);
    win(0);
    assert_next("AD");
    assert_true(cup_change_step(&cup, 0, &(CupStep){CUP_RESULT, {3, 4}, {3, 11}}));
    assert_next("AE");
    win(0);
    assert_false(cup_change_step(&cup, 0, NULL));
    assert_next("AB");
    assert_true(cup_change_step(&cup, 1, NULL));
    assert_next("BC");
    assert_int_equal(cup.state.results, 2);
}

static void take_random_step(Random *dice) {
    const int kind = random_below(dice, 8);
    const int player = random_below(dice, cup.entrants.count + 1);
    if (kind < 5)
        win(kind % SIDES);
    else
        (void)cup_add(&cup, (CupStep){kind == 5 ? CUP_JOIN : CUP_DROP, .players = {player}});
}

static void assert_same_state(const CupState *a, const CupState *b) {
    assert_memory_equal(a->next, b->next, sizeof a->next);
    assert_memory_equal(a->wins, b->wins, sizeof a->wins);
    assert_memory_equal(a->is_out, b->is_out, sizeof a->is_out);
    assert_memory_equal(a->line, b->line, sizeof a->line);
    assert_true(a->is_over == b->is_over && a->champion == b->champion && a->streak == b->streak);
    for (int tie = 1; tie < CUP_LIMIT; tie++)
        assert_int_equal(a->ties[tie].winner, b->ties[tie].winner);
}

static void any_steps_leave_two_to_play_and_can_all_be_taken_back(void **state) {
    enum { STEPS = 30 };
    static CupState before[STEPS];
    Random dice = {2};
    (void)state;
    for (int run = 0; run < 400; run++) {
        const int count = CUP_LEAST + run / 2 % (CUP_LIMIT - CUP_LEAST + 1);
        start((CupFormat)(run % 2), count);
        while (!cup.state.is_over && cup.step_count < STEPS) {
            const int *next = cup.state.next;
            assert_true(next[0] != next[1] && next[0] != NOBODY && next[1] != NOBODY);
            assert_false(cup.state.is_out[next[0]] || cup.state.is_out[next[1]]);
            before[cup.step_count] = cup.state;
            take_random_step(&dice);
        }
        if (cup.format == CUP_KNOCKOUT)
            assert_false(cup.state.champion == NOBODY || cup.state.is_out[cup.state.champion]);
        while (cup.step_count > 0) {
            assert_true(cup_change_step(&cup, cup.step_count - 1, NULL));
            assert_same_state(&cup.state, &before[cup.step_count]);
        }
        assert_int_equal(cup.entrants.count, count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(byes_are_only_in_the_first_round_and_evenly_spread),
        cmocka_unit_test(everybody_has_the_same_chance_of_a_bye),
        cmocka_unit_test(a_winner_rests_if_another_match_is_ready),
        cmocka_unit_test(whoever_drops_out_gives_a_walkover_now_or_later),
        cmocka_unit_test(only_a_match_that_is_due_can_have_a_result),
        cmocka_unit_test(the_winner_keeps_their_side_and_the_loser_goes_to_the_back),
        cmocka_unit_test(an_earlier_result_can_change_until_its_winner_has_played_again),
        cmocka_unit_test(any_steps_leave_two_to_play_and_can_all_be_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
