/* The computer players. */
#include "finish.h"
#include "game/bots/tactics.h"
#include "game/player.h"
#include "support/game.h"
#include "support/test.h"

/* Someone who only chases the ball's course as it was 250 ms ago, and foresees no bounce. */
static void a_player_who_reacts_in_250_ms_beats_easy(void **state) {
    (void)state;
    enum { DELAY = TICK_RATE / 4 };
    Game *game = game_start("--p2 easy", NULL, NULL);
    MatchSetup setup = game->session.setup;
    Match *match = &game->session.match;
    int wins = 0;
    for (setup.seed = 1; setup.seed <= 20; setup.seed++) {
        MatchBall seen[DELAY] = {{0}};
        session_init(&game->session, &setup);
        while (match->phase != PHASE_OVER && match->time < 600) {
            MatchBall *ball = &seen[match->ticks % DELAY];
            const double ahead = ball->position.y + ball->velocity.y * (80 - ball->position.x) /
                                                        fmin(ball->velocity.x, -1);
            const double target = ball->live && ball->velocity.x < 0 ? ahead : 450;
            game_hold(game, 0, player_steer(match, setup.arena->mode, 0, target));
            *ball = match->balls[0];
            session_step(&game->session);
        }
        wins += match->winner == 0;
    }
    assert_in_range(wins, 14, 20);
}

static void a_winning_script_loses_on_other_seeds(void **state) {
    (void)state;
    static ScriptCue cues[600 * TICK_RATE];
    Game *game = game_start("--p1 hard --p2 normal --seed 1", NULL, NULL);
    MatchSetup setup = game->session.setup;
    Script script = {.cues = cues, .has_player = {true, false}};
    while (game->session.match.phase != PHASE_OVER && script.count < (int)COUNT_OF(cues)) {
        const int64_t tick = game->session.match.ticks;
        session_step(&game->session);
        cues[script.count++] = (ScriptCue){.tick = tick, .input = game->session.inputs[0]};
    }
    setup.script = &script;
    setup.who[0] = PLAYER_HUMAN;
    for (setup.seed = 1; setup.seed <= 20; setup.seed++)
        assert_int_equal(finish_match(&setup)->winner, setup.seed == 1 ? 0 : 1);
}

static void facing_a_flat_ball_a_bot_settles(void **state) {
    (void)state;
    Game *game = game_start("-s 300 --ball 950,200,-1,0", NULL, NULL);
    MatchSetup setup = game->session.setup;
    const Player *paddle = &game->session.match.players[0];
    for (setup.seed = 0; setup.seed < 30; setup.seed++) {
        setup.who[0] = (PlayerKind)(PLAYER_EASY + setup.seed % 3);
        game_restart(game, &setup);
        game_play(game, 0.1);
        assert_near(paddle->position.y, 450, 0); /* it has not yet reacted */
        game_play(game, 1.2);
        const double settled = paddle->position.y;
        assert_near(settled, 200, 150);
        for (int tick = 0; tick < 3 * TICK_RATE / 2; tick++) {
            game_play(game, TICK);
            assert_near(paddle->position.y, settled, 0);
        }
    }
}

static void a_patrol_goes_from_end_to_end(void **state) {
    (void)state;
    static const char *const flags[] = {"--p1 patrol", "--p1 patrol --arena hills"};
    static const double spans[] = {900 - 160, 792 - 2 * 64};
    for (int mode = 0; mode < 2; mode++) {
        Game *game = game_start(flags[mode], NULL, NULL);
        const Vec2 *position = &game->session.match.players[0].position;
        double low = HUGE_VAL;
        double high = 0;
        game_play(game, 5);
        for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
            game_play(game, TICK);
            low = fmin(low, mode == MODE_PONG ? position->y : position->x);
            high = fmax(high, mode == MODE_PONG ? position->y : position->x);
        }
        assert_near(high - low, spans[mode], 0.1);
    }
}

static void a_forecast_follows_the_ball_off_a_wall(void **state) {
    (void)state;
    Game *game = game_start("-s 1000 --ball 880,310,-4,-3", NULL, NULL);
    const Arrival arrival =
        forecast_arrival(&game->session.match, &game->invocation.arena, (Reach){0, REACH_LINE, 80});
    assert_true(arrival.found && arrival.bounces == 1);
    assert_near(arrival.time, 1, 1e-9);
    assert_near(arrival.position.y, 310, 1e-9);
    assert_false(forecast_arrival(&game->session.match, &game->invocation.arena,
                                  (Reach){1, REACH_LINE, 1520})
                     .found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_who_reacts_in_250_ms_beats_easy),
        cmocka_unit_test(a_winning_script_loses_on_other_seeds),
        cmocka_unit_test(facing_a_flat_ball_a_bot_settles),
        cmocka_unit_test(a_patrol_goes_from_end_to_end),
        cmocka_unit_test(a_forecast_follows_the_ball_off_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
