/* Script files, and the input that they make. */
#include "files.h"
#include "support/game.h"
#include "support/test.h"

static void the_sample_opens_whole(void **state) {
    (void)state;
    static const struct {
        int tick, side, x, y, action;
    } held[] = {{0, 0, 0, -1, 0}, {59, 0, 0, -1, 0},  {59, 1, 0, 0, 0},  {60, 0, 0, 0, 0},
                {60, 1, 0, 1, 1}, {120, 0, -1, 0, 0}, {359, 1, 0, 1, 1}, {360, 1, 1, -1, 0}};
    Game *game = game_start("", NULL, file_read(SAMPLES "/moves.script"));
    assert_int_equal(game->invocation.script.count, 5);
    for (size_t i = 0; i < COUNT_OF(held); i++) {
        const Input *inputs = game->session.inputs;
        while (game->session.match.ticks <= held[i].tick)
            game_play(game, TICK);
        assert_int_equal(inputs[held[i].side].x, held[i].x * INPUT_FULL);
        assert_int_equal(inputs[held[i].side].y, held[i].y * INPUT_FULL);
        assert_int_equal(inputs[held[i].side].action, held[i].action);
    }
}

static void the_later_line_wins_and_opposites_cancel(void **state) {
    (void)state;
    Game *game = game_start("", NULL, "0 P1 UP\n0 p1 down\n0 p2 up down");
    game_play(game, 0.1);
    assert_near(game->session.match.players[0].position.y, 540, 1e-9);
    assert_near(game->session.match.players[1].position.y, 450, 0);
}

static void a_bad_script_gets_its_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"0 p1 up\n1,500 p1 up", "test.script:2: time: '1,500' could be 1.5 or 1500"},
        {"-1 p1 up", ":1: time: -1 is out of range"},
        {"p1 up", ":1: time: 'p1' is not a number"},
        {"1", ":1: the player is missing"},
        {"1 p5 up", ":1: unknown player 'p5'"},
        {"1 p1", ":1: no keys follow"},
        {"1 p1 dwon", ":1: unknown key 'dwon' (did you mean 'down'?)"},
        {"1 p1 none up", ":1: 'none' cannot go with other keys"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Script script;
        Error error;
        assert_false(game_parse_script(cases[i][0], &script, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_opens_whole),
        cmocka_unit_test(the_later_line_wins_and_opposites_cancel),
        cmocka_unit_test(a_bad_script_gets_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
