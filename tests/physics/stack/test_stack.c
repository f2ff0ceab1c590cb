/* CMake builds this without optimisation, and runs it on a stack of 256 KiB. */
#include "support/game.h"
#include "support/test.h"

static void the_recursion_holds_at_the_top_speed(void **state) {
    (void)state;
    Game *game = game_start("-s 1e9 --closed --p1 patrol --ball 800,450,3,2",
                            "box at 800 205 size 240 20 angle 30 spin 70 round 6\n"
                            "box at 800 695 size 240 20 angle 30 spin 70 round 6\n"
                            "zone at 460 450 size 160 900 push 0 -1100\n"
                            "zone at 1140 450 size 160 900 push 0 1100\n",
                            NULL);
    game_play(game, 2 * TICK);
    assert_true(game->session.match.stats.bounces > 10000);
    assert_int_equal(game->session.match.stats.stalls, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_recursion_holds_at_the_top_speed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
