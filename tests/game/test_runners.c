/* Runners in awkward arenas. The judge rules out entering a solid, leaping, and leaving the
   court. */
#include "game/modes/runner.h"
#include "support/game.h"
#include "support/test.h"

#define FLAT "mode volley\nground 0 820 1600 820\n"

static void a_spinner_yields_to_a_runner_against_a_wall(void **state) {
    (void)state;
    for (int spin = -3600; spin <= 3600; spin += 240) {
        char arena[200];
        (void)snprintf(arena, sizeof arena,
                       FLAT "wall 180 0 180 820\nbox at 230 700 size 160 16 spin %d",
                       spin + 120 * (spin < 3600));
        Game *game = game_start_without_ball("", arena, "0 p1 left\n1.5 p1 left up\n3 p1 right");
        game_play(game, 3);
        assert_true(game->session.match.players[0].position.x > 180 + 63.9);
    }
}

static void a_spinner_shoves_a_runner_who_has_room_and_turns_on_once_it_has_gone(void **state) {
    (void)state;
    Game *game = game_start_without_ball("", FLAT "box at 200 700 size 240 10 angle 80 spin -30",
                                         "0 p1 left\n0.25 p1 none\n1 p1 right");
    Match *match = &game->session.match;
    match->spinner_angles[0] = 90 * DEGREE;
    game_play(game, 0.25);
    const double x = match->players[0].position.x;
    game_play(game, 0.7);
    assert_true(match->players[0].position.x > x + 10);
    game_play(game, 0.5);
    const double angle = match->spinner_angles[0];
    game_play(game, 1);
    assert_near(match->spinner_angles[0], angle - 30 * DEGREE, 1e-9);
}

static void a_runner_takes_only_the_size_that_fits(void **state) {
    (void)state;
    static const char *const arenas[] = {FLAT "box at 400 680 size 300 40",
                                         FLAT "wall 300 700 500 700"};
    for (size_t i = 0; i < 2 * COUNT_OF(arenas); i++) {
        const bool grows = i % 2;
        Game *game =
            game_start_without_ball(grows ? "" : "--paddle-size 300", arenas[i / 2], "1 p1 left");
        Match *match = &game->session.match;
        match->rules.paddle_size[0] = 300;
        game_play(game, 1);
        assert_between(2 * runner_box(&match->players[0]).radius, 118, 120.02);
        assert_near(match->players[0].position.x, 400, 0);
        game_play(game, 1);
        assert_near(match->players[0].size, 300, 0);
        assert_near(match->players[0].position.x, 64 * 1.6, 1e-9);
    }
}

static void a_jump_beside_a_cliff_ends_at_gravitys_pace(void **state) {
    (void)state;
    Game *game = game_start_without_ball(
        "", "mode volley\nground 0 820 600 820 600.1 300 700 300 701 820 1600 820",
        "0 p1 right\n0.19 p1 up\n0.25 p1 none");
    const Player *runner = &game->session.match.players[0];
    game_play(game, 0.2);
    const double start = runner->position.y;
    const double speed = runner->fall_speed;
    for (int tick = 1; tick < TICK_RATE; tick++) {
        game_play(game, TICK);
        assert_near(runner->position.y, start + (speed + 1800 * TICK * tick / 2) * tick * TICK,
                    1e-6);
    }
}

static void a_spike_in_the_ground_is_climbed_and_not_walked_through(void **state) {
    (void)state;
    static const char *const flags[] = {"", "--paddle-speed 1e5"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        Game *game = game_start_without_ball(
            flags[i], "mode volley\nground 0 820 500.5 820 501 320 501.5 820 1600 820",
            "0 p1 right");
        const Player *runner = &game->session.match.players[0];
        double highest = HUGE_VAL;
        for (int tick = 0; tick < 4 * TICK_RATE; tick++) {
            game_play(game, TICK);
            highest = fmin(highest, runner->position.y);
        }
        assert_near(highest, 320 - 56, 2);
        assert_near(runner->position.x, 736, 0);
    }
}

static void high_ground_leaves_a_runner_under_the_top_wall(void **state) {
    (void)state;
    static const char *const arenas[] = {"mode volley\nground 0 30 500 30 700 820 1600 820",
                                         "mode volley\nground 0 80 770 80 775 820 1600 820",
                                         "mode volley\nground 0 0 770 0 775 820 1600 820"};
    for (size_t i = 0; i < COUNT_OF(arenas); i++) {
        Game *game = game_start_without_ball("", arenas[i], "0 p1 up\n0.5 p1 up left\n1 p1 right");
        const Player *runner = &game->session.match.players[0];
        for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
            game_play(game, TICK);
            assert_true(runner->position.y > runner_box(runner).radius - 0.021);
        }
        assert_true(runner->position.x > 700); /* even in the last, which has no room at all */
    }
}

static void footing_lasts_over_the_seam_of_two_boxes_either_way(void **state) {
    (void)state;
    static const char *const arenas[] = {
        FLAT "box at 560 700 size 160 20\nbox at 720 700 size 160 20",
        FLAT "box at 720 700 size 160 20\nbox at 560 700 size 160 20"};
    for (size_t i = 0; i < COUNT_OF(arenas); i++) {
        Game *game = game_start_without_ball(
            "", arenas[i], "0 p1 up\n0.3 p1 right\n0.5 p1 none\n1.2 p1 right\n1.6 p1 left");
        game_play(game, 1.2);
        for (int tick = 0; tick < 0.7 * TICK_RATE; tick++) {
            game_play(game, TICK);
            assert_int_equal(game->session.match.players[0].footing, FOOTING_SOLID);
        }
        assert_near(game->session.match.players[0].position.x, 520, 1);
    }
}

static void a_runner_wedged_between_steep_walls_can_jump_out(void **state) {
    (void)state;
    Game *game = game_start_without_ball("", FLAT "wall 500 620 590 820 680 620",
                                         "0 p1 up\n0.4 p1 right\n0.66 p1 none\n2 p1 up");
    const Player *runner = &game->session.match.players[0];
    game_play(game, 2);
    const double wedged = runner->position.y;
    assert_near(runner->position.x, 590, 1);
    assert_near(runner->fall_speed, 0, 100);
    game_play(game, 0.5);
    assert_near(runner->position.y, wedged - RUNNER_JUMP_HEIGHT, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spinner_yields_to_a_runner_against_a_wall),
        cmocka_unit_test(a_spinner_shoves_a_runner_who_has_room_and_turns_on_once_it_has_gone),
        cmocka_unit_test(a_runner_takes_only_the_size_that_fits),
        cmocka_unit_test(a_jump_beside_a_cliff_ends_at_gravitys_pace),
        cmocka_unit_test(a_spike_in_the_ground_is_climbed_and_not_walked_through),
        cmocka_unit_test(high_ground_leaves_a_runner_under_the_top_wall),
        cmocka_unit_test(footing_lasts_over_the_seam_of_two_boxes_either_way),
        cmocka_unit_test(a_runner_wedged_between_steep_walls_can_jump_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
