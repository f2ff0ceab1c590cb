/* The built-in arenas under the judge. */
#include "config/arena/file.h"
#include "support/game.h"
#include "support/test.h"

static void the_judge_passes_every_arena_at_any_speed(void **state) {
    (void)state;
    static const char *const runs[] = {"--p1 hard --p2 normal", "-s 1e6 --closed --p1 patrol",
                                       "-s 1e9 --closed --p2 patrol"};
    static const double seconds[] = {60, 2, 2 * TICK};
    for (const char *const *name = arena_names(); *name; name++) {
        for (size_t i = 0; i < COUNT_OF(runs); i++) {
            char flags[100];
            (void)snprintf(flags, sizeof flags, "--arena %s %s", *name, runs[i]);
            Game *game = game_start(flags, NULL, NULL);
            game_play_until(game, EVENT_SERVE, 2);
            game_play(game, seconds[i]);
            assert_true(game->judge.bounces > 20);
            assert_int_equal(game->session.match.stats.stalls, 0);
        }
    }
}

static void a_runner_does_not_drive_a_fast_ball_under_itself(void **state) {
    (void)state;
    Game *game =
        game_start("--arena hills --closed --p1 patrol --p2 patrol -s 1e7 --seed 1", NULL, NULL);
    game_play(game, 8);
    assert_true(game->session.match.stats.paddle_hits > 1000);
    assert_int_equal(game->session.match.stats.stalls, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_does_not_drive_a_fast_ball_under_itself),
        cmocka_unit_test(the_judge_passes_every_arena_at_any_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
