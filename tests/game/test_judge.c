/* The judge reports faults when there are some. */
#include "support/game.h"
#include "support/test.h"

/* Gives the judge and the match different arenas, and returns the judge's first fault. */
static const char *fault_between(const char *played, const char *judged) {
    static Arena other;
    Game *game = game_start("-s 2e5 --ball 300,100,1,0", played, NULL);
    assert_true(game_parse_arena(judged, &other, &game->error));
    judge_init(&game->judge, &game->session.match, &other);
    game->judge.arena = &game->invocation.arena;
    game_tick(game);
    return game->judge.first_fault.what;
}

static void the_judge_objects_to_a_wall_a_hair_out_of_place(void **state) {
    (void)state;
    static const char wall[] = "wall 1000 0 1000 200";
    assert_string_equal(fault_between(wall, wall), "");
    assert_contains(fault_between("", wall), "entered a solid");
    assert_contains(fault_between("wall 1000.0001 0 1000.0001 200", wall), "entered a solid");
    assert_contains(fault_between("wall 999.9999 0 999.9999 200", wall), "thin air");
}

static void the_judge_objects_to_an_enter_without_an_exit(void **state) {
    (void)state;
    Game *game = game_start("--ball 300,100,1,0", "zone at 300 100 size 200 200", NULL);
    game_play(game, TICK);
    game->session.match.contacts = (ContactSet){0};
    assert_false(game_tick(game));
    assert_contains(game->judge.first_fault.what, "enter, stay, exit");
}

static void the_judge_objects_to_a_runner_out_of_place(void **state) {
    (void)state;
    static const struct {
        Vec2 place;
        int ticks_before;
        const char *fault;
    } cases[] = {{{400, 744}, 1, ""},
                 {{400.001, 744}, 1, "jumped"},
                 {{536.03, 744}, 0, "entered a solid"},
                 {{400, 744.001}, 0, "under the ground"},
                 {{400, 55}, 0, "left its half"},
                 {{737, 744}, 0, "left its half"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game =
            game_start("", "mode volley\nground 0 800 1600 800\nwall 600 500 600 800", NULL);
        game_play(game, cases[i].ticks_before * TICK);
        game->session.match.players[0].position = cases[i].place;
        assert_int_equal(game_tick(game), cases[i].fault[0] == '\0');
        assert_contains(game->judge.first_fault.what, cases[i].fault);
    }
}

static void the_judge_objects_to_a_runner_that_goes_through_a_wall(void **state) {
    (void)state;
    Game *game =
        game_start("--paddle-speed 1e5", "mode volley\nground 0 800 1600 800\nwall 550 500 550 800",
                   "0 p1 right");
    game->session.match.pairs.against[GROUP_PLAYER] = 0;
    assert_false(game_tick(game));
    assert_true(game->session.match.players[0].position.x > 700);
    assert_contains(game->judge.first_fault.what, "entered a solid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_judge_objects_to_a_wall_a_hair_out_of_place),
        cmocka_unit_test(the_judge_objects_to_an_enter_without_an_exit),
        cmocka_unit_test(the_judge_objects_to_a_runner_out_of_place),
        cmocka_unit_test(the_judge_objects_to_a_runner_that_goes_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
