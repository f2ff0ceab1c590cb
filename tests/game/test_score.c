/* Serves, goals, lets and winning. */
#include "game/modes/pong.h"
#include "game/score.h"
#include "support/game.h"
#include "support/test.h"

static void concede(Game *game, int loser) {
    game->session.match.balls[0].live = false;
    assert_true(match_place_ball(&game->session.match, &game->invocation.arena,
                                 vec2(side_x(loser, 20), 100), vec2(-side_facing(loser), 0)));
    game_play_until(game, EVENT_GOAL, 1);
}

static void every_given_ball_is_launched_up_to_the_limit(void **state) {
    (void)state;
    static Game refused;
    Game *game =
        game_start("-s 100 --ball 800,100,1,0 --ball 800,200,-1,0 --ball 800,300,0,1/700,400,3,-4",
                   NULL, NULL);
    static const Vec2 places[] = {{900, 100}, {700, 200}, {800, 400}, {760, 320}};
    game_play(game, 1);
    for (int i = 0; i < 4; i++) {
        const MatchBall *ball = &game->session.match.balls[i];
        assert_true(ball->live && ball->serial == i);
        assert_near(vec2_length(vec2_sub(ball->position, places[i])), 0, 1e-9);
    }
    assert_false(game_init(&refused,
                           "--ball 800,100,1,0/800,200,1,0/800,300,1,0 "
                           "--ball 800,400,1,0 --ball 800,500,1,0",
                           NULL, NULL));
    assert_contains(refused.error.text, "--ball: too many balls; the limit is 4");
    assert_false(game_init(&refused, "--ball 800,100,1,0 --ball 60,450,1,0", NULL, NULL));
    assert_contains(refused.error.text, "inside a solid");
}

static void a_countdown_comes_before_each_serve(void **state) {
    (void)state;
    Game *game = game_start("", NULL, NULL);
    for (int point = 0; point < 2; point++) {
        for (int number = 3; number >= 1; number--) {
            assert_int_equal(score_countdown(&game->session.match), number);
            assert_int_equal(match_ball_count(&game->session.match), 0);
            game_play_until(game, number > 1 ? EVENT_COUNTDOWN : EVENT_SERVE, 0.6);
        }
        assert_int_equal(score_countdown(&game->session.match), 0);
        concede(game, 0);
    }
}

static void a_serve_goes_briskly_to_whoever_lost_the_point(void **state) {
    (void)state;
    Game *game = game_start("-s 1000 --points 0", NULL, NULL);
    const MatchBall *ball = &game->session.match.balls[0];
    for (int point = 0; point < 100; point++) {
        const int loser = point % 3 == 0;
        concede(game, loser);
        game_play_until(game, EVENT_SERVE, 2);
        assert_between(-side_facing(loser) * ball->velocity.x, 850, 999);
        assert_near(match_ball_speed(&game->session.match), 1000, 1e-9);
    }
}

static void no_return_is_near_vertical(void **state) {
    (void)state;
    for (int step = -30; step <= 30; step++) {
        for (int motion = -1; motion <= 1; motion++)
            assert_true(paddle_return(0, step / 10.0, motion).x > 0.35);
    }
}

static void a_goal_counts_once_the_ball_is_wholly_past(void **state) {
    (void)state;
    Game *game = game_start("-s 240 --ball 0.5,100,-1,0", NULL, NULL);
    game_play(game, 10 * TICK);
    assert_int_equal(game->session.match.score[1], 0);
    game_play(game, TICK);
    assert_int_equal(game->session.match.score[1], 1);
}

static void a_match_is_won_by_two(void **state) {
    (void)state;
    Game *game = game_start("", NULL, NULL);
    const Match *match = &game->session.match;
    for (int point = 0; point < 20; point++) {
        assert_int_equal(score_is_match_point(match, 1), point == 19);
        concede(game, point % 2);
    }
    assert_false(score_is_match_point(match, 0) || score_is_match_point(match, 1));
    concede(game, 1);
    assert_true(match->winner == NOBODY && score_is_match_point(match, 0));
    concede(game, 1);
    game_play(game, 3);
    assert_true(match->winner == 0 && match->phase == PHASE_OVER && match->score[0] == 12);
    assert_int_equal(match_ball_count(match), 0);
    assert_int_equal(game->judge.events[EVENT_WIN], 1);
}

static void with_one_point_the_first_wins(void **state) {
    (void)state;
    Game *game = game_start("--points 1", NULL, NULL);
    concede(game, 0);
    assert_int_equal(game->session.match.winner, 1);
}

static void a_ball_that_reaches_no_player_is_a_let(void **state) {
    (void)state;
    Game *game = game_start("--ball 800,450,0,1", NULL, NULL);
    game_play_until(game, EVENT_LET, 15);
    assert_int_equal(game->judge.events[EVENT_RESET], 1);
    assert_int_equal(game->session.match.score[0] + game->session.match.score[1], 0);
    game_play_until(game, EVENT_SERVE, 2);
}

static void a_closed_court_and_a_slow_ball_have_no_let(void **state) {
    (void)state;
    static const char *const flags[] = {"--closed --ball 800,450,0,1", "-s 10"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        Game *game = game_start(flags[i], NULL, NULL);
        game_play(game, 60);
        assert_int_equal(game->session.match.stats.lets, 0);
    }
}

/* Two balls are about to score, after these many seconds; the one for p1 is in either slot. */
static Game *race_to_the_goals(const char *flags, int slot, double p1_time, double p2_time) {
    Game *game = game_start(flags, NULL, NULL);
    Match *match = &game->session.match;
    match->score[0] = 10;
    match->score[1] = 9;
    match->balls[1] = match->balls[0];
    match->balls[1].serial = match->next_serial++;
    match->balls[slot].position.x = 1610 - 1000 * p1_time;
    match->balls[1 - slot].position.x = -10 + 1000 * p2_time;
    match->balls[1 - slot].velocity.x = -1000;
    game_play(game, TICK);
    assert_int_equal(game->judge.events[EVENT_GOAL], 2);
    return game;
}

static void goals_count_in_order_of_time(void **state) {
    (void)state;
    static const char flags[] = "-s 1000 --ball 800,100,1,0";
    for (int slot = 0; slot < 2; slot++) {
        const Match *match = &race_to_the_goals(flags, slot, 0.0006, 0.0038)->session.match;
        assert_true(match->winner == 0 && match->score[0] == 11 && match->score[1] == 9);
        match = &race_to_the_goals(flags, slot, 0.0038, 0.0006)->session.match;
        assert_true(match->winner == NOBODY && match->score[0] == 11 && match->score[1] == 10);
        assert_int_equal(match->receiver, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_given_ball_is_launched_up_to_the_limit),
        cmocka_unit_test(a_countdown_comes_before_each_serve),
        cmocka_unit_test(a_serve_goes_briskly_to_whoever_lost_the_point),
        cmocka_unit_test(no_return_is_near_vertical),
        cmocka_unit_test(a_goal_counts_once_the_ball_is_wholly_past),
        cmocka_unit_test(a_match_is_won_by_two),
        cmocka_unit_test(with_one_point_the_first_wins),
        cmocka_unit_test(a_ball_that_reaches_no_player_is_a_let),
        cmocka_unit_test(a_closed_court_and_a_slow_ball_have_no_let),
        cmocka_unit_test(goals_count_in_order_of_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
