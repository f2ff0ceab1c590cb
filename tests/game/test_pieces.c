/* Sliders, bumpers and the ball's radius, under the judge. */
#include "game/movers.h"
#include "support/game.h"
#include "support/test.h"

#define FLAT "mode volley\nground 0 820 1600 820\n"

static Vec2 slider_center(const Game *game) {
    return movers_slider(&game->session.match, &game->invocation.arena, 0, TICK).box.center;
}

/* An odd number of ticks puts the turn in the middle of one. */
static void a_slider_goes_there_and_back_at_a_steady_speed(void **state) {
    (void)state;
    Game *game =
        game_start_without_ball("", "box at 400 100 size 20 20 slide 300 -60 every 1.0125", NULL);
    for (int tick = 0; tick < 3 * 243; tick++) {
        const double share = 1 - fabs(1 - 2.0 * (tick % 243) / 243);
        assert_near(slider_center(game).x, 400 + 300 * share, 1e-9);
        assert_near(slider_center(game).y, 100 - 60 * share, 1e-9);
        game_play(game, TICK);
    }
}

static void a_slider_yields_to_a_ball_against_the_wall_at_every_speed(void **state) {
    (void)state;
    for (int power = 0; power <= 6; power++) {
        char flags[100];
        (void)snprintf(flags, sizeof flags, "--closed -s 1e%d --ball 400,30,0,1", power);
        Game *game = game_start(flags, "box at 400 100 size 200 20 slide 0 -200 every 0.4", NULL);
        game_play(game, 0.3);
        assert_true(slider_center(game).y >= 30);
        assert_int_equal(game->session.match.stats.stalls, 0);
    }
}

static void a_slider_shoves_a_runner_to_the_wall_waits_and_backs_off(void **state) {
    (void)state;
    Game *game = game_start_without_ball(
        "", FLAT "wall 500 0 500 820\nbox at 600 700 size 20 200 slide 190 0 every 2", NULL);
    game->session.match.players[0].position.x = 690;
    game_play(game, 0.5);
    assert_near(game->session.match.players[0].position.x, 800 - 64, 1);
    assert_near(slider_center(game).x, 800 - 128 - 10, 1);
    assert_true(game->session.match.sliders[0].waiting);
    game_play(game, 0.5);
    assert_near(slider_center(game).x, 600, 0);
}

static void a_slider_carries_a_runner_whichever_way_it_goes(void **state) {
    (void)state;
    static const Vec2 ways[] = {{300, 0}, {0, -300}, {250, -200}, {200, 80}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        char arena[200];
        (void)snprintf(arena, sizeof arena, FLAT "box at 150 500 size 160 20 slide %g %g every 2",
                       ways[i].x, ways[i].y);
        Game *game = game_start_without_ball("", arena, NULL);
        Player *runner = &game->session.match.players[0];
        runner->position = vec2(150, 490 - 56);
        runner->footing = FOOTING_SOLID;
        for (int look = 0; look < 50; look++) {
            game_play(game, 0.1);
            assert_near(runner->position.x, slider_center(game).x, 1e-6);
            assert_near(runner->position.y, slider_center(game).y - 66, 0.05);
        }
    }
}

static void a_lift_stops_before_it_crushes_its_rider(void **state) {
    (void)state;
    Game *game = game_start_without_ball("", FLAT "box at 150 500 size 160 20 slide 0 -490 every 2",
                                         "2 p1 right");
    Player *runner = &game->session.match.players[0];
    runner->position = vec2(150, 490 - 56);
    runner->footing = FOOTING_SOLID;
    game_play(game, 0.9);
    assert_near(slider_center(game).y, 112 + 10, 3);
    game_play(game, 3.1);
    assert_int_equal(runner->footing, FOOTING_GROUND);
    assert_false(game->session.match.sliders[0].waiting);
}

static void the_judge_objects_to_a_slider_that_jumps(void **state) {
    (void)state;
    Game *game = game_start_without_ball("", "box at 400 100 size 20 20 slide 300 0 every 1", NULL);
    game_play(game, 0.1);
    game->session.match.sliders[0].phase += 1e-6;
    assert_false(game_tick(game));
    assert_contains(game->judge.first_fault.what, "slider jumped");
}

static void a_bumper_multiplies_the_speed_between_its_limits(void **state) {
    (void)state;
    static const struct {
        const char *arena;
        double once, in_the_end;
    } cases[] = {{"circle at 400 100 radius 20 bounce 1.5", 1200, 2400},
                 {"box at 400 100 size 40 40 bounce 0.75", 600, 400},
                 {"wall 380 0 380 200 bounce 2", 1600, 2400}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_start("--closed -s 800 --ball 300,100,1,0", cases[i].arena, NULL);
        game_play(game, 0.15);
        assert_near(match_ball_speed(&game->session.match), cases[i].once, 1e-9);
        game_play(game, 10);
        assert_near(match_ball_speed(&game->session.match), cases[i].in_the_end, 1e-9);
    }
}

static void a_ball_of_any_size_touches_by_its_edge_and_scores_once_wholly_out(void **state) {
    (void)state;
    for (int radius = 4; radius <= 40; radius += 12) {
        char arena[100];
        (void)snprintf(arena, sizeof arena, "ball radius %d\nwall 1000 0 1000 200", radius);
        Game *game = game_start("-s 600 --ball 700,100,1,0", arena, NULL);
        game_play(game, 1);
        assert_near(game->session.match.balls[0].position.x, 700 - 2 * radius, 1e-6);
        game_play_until(game, EVENT_GOAL, 2);
        assert_near(game->session.match.balls[0].position.x, -radius, 1e-6);
    }
}

static void only_a_large_ball_is_lifted_towards_the_net(void **state) {
    (void)state;
    Game *game = game_start("-s 100 --ball 400,600,0,1", FLAT, NULL);
    game_play(game, 0.5);
    assert_near(game->session.match.balls[0].velocity.x, 0, 1e-9);
    game = game_start("-s 100 --ball 400,600,0,1", FLAT "ball radius 40", NULL);
    game_play(game, 0.5);
    assert_true(game->session.match.balls[0].velocity.x > 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slider_goes_there_and_back_at_a_steady_speed),
        cmocka_unit_test(a_slider_yields_to_a_ball_against_the_wall_at_every_speed),
        cmocka_unit_test(a_slider_shoves_a_runner_to_the_wall_waits_and_backs_off),
        cmocka_unit_test(a_slider_carries_a_runner_whichever_way_it_goes),
        cmocka_unit_test(a_lift_stops_before_it_crushes_its_rider),
        cmocka_unit_test(the_judge_objects_to_a_slider_that_jumps),
        cmocka_unit_test(a_bumper_multiplies_the_speed_between_its_limits),
        cmocka_unit_test(a_ball_of_any_size_touches_by_its_edge_and_scores_once_wholly_out),
        cmocka_unit_test(only_a_large_ball_is_lifted_towards_the_net),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
