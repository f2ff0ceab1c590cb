/* Wind and gravity, against their closed forms. */
#include "support/game.h"
#include "support/test.h"

static Game *start_at(double speed, const char *ball, const char *arena) {
    char flags[100];
    (void)snprintf(flags, sizeof flags, "--closed -s %g --ball %s", speed, ball);
    return game_start(flags, arena, NULL);
}

static void assert_relatively_near(Vec2 got, Vec2 wanted) {
    assert_near(got.x, wanted.x, 1e-9 * fmax(fabs(wanted.x), 1));
    assert_near(got.y, wanted.y, 1e-9 * fmax(fabs(wanted.y), 1));
}

static void free_flight_is_the_parabola_at_the_end_of_every_tick(void **state) {
    (void)state;
    static const struct {
        const char *arena;
        Vec2 pull;
    } cases[] = {{"gravity 1000", {0, 1000}},
                 {"mode volley\ngravity 1600\nground 0 900 1600 900", {0, 1600}},
                 {"zone at 800 450 size 1600 900 push -700 900", {-700, 900}},
                 {"gravity 1500\nzone at 800 450 size 1600 900 push 300 -400\n"
                  "zone at 800 450 size 2000 2000 angle 30 push -100 200",
                  {200, 1300}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start_at(300, "600,100,4,-3", cases[i].arena);
        const MatchBall *ball = &game->session.match.balls[0];
        const Vec2 a = cases[i].pull;
        for (int tick = 1; tick <= TICK_RATE; tick++) {
            const double t = tick * TICK;
            game_play(game, TICK);
            assert_relatively_near(ball->position, vec2(600 + 240 * t + a.x * t * t / 2,
                                                        100 - 180 * t + a.y * t * t / 2));
            assert_relatively_near(ball->velocity, vec2(240 + a.x * t, -180 + a.y * t));
        }
    }
}

/* The wind blows along the flight and across it, and the thinnest zone is crossed within a tick. */
static void free_flight_is_exact_into_a_zone_and_out_of_it(void **state) {
    (void)state;
    static const double speeds[] = {1000, 1234.5, 9000, 31000};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        const double speed = speeds[i / 2];
        const double width = i % 2 ? 2 : 300;
        const Vec2 push = {2500, -700};
        char arena[100];
        (void)snprintf(arena, sizeof arena, "gravity 400\nzone at 700 450 size %g 900 push %g %g",
                       width, push.x, push.y);
        Game *game = start_at(speed, "200,300,1,0", arena);
        const MatchBall *ball = &game->session.match.balls[0];
        const double enters = (700 - width / 2 - 10 - 200) / speed;
        const double stay = (sqrt(speed * speed + 2 * push.x * (width + 20)) - speed) / push.x;
        for (int tick = 1; ball->position.x < 1200; tick++) {
            const double t = tick * TICK;
            const double inside = fmin(fmax(t - enters, 0), stay);
            const double drift = inside * (t - enters - inside / 2);
            game_play(game, TICK);
            assert_relatively_near(ball->position, vec2(200 + speed * t + push.x * drift,
                                                        300 + 200 * t * t + push.y * drift));
            assert_relatively_near(ball->velocity,
                                   vec2(speed + push.x * inside, 400 * t + push.y * inside));
        }
    }
}

static void wind_gives_push_times_time_inside_at_any_speed(void **state) {
    (void)state;
    static const Input still[SIDES];
    static const double speeds[] = {3000, 1e4, 4e4, 1e5, 1e7, 1e9};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        Game *game =
            start_at(speeds[i], "200,100,1,0", "zone at 500 450 size 160 900 push 0 10000");
        Match *match = &game->session.match;
        const Observer judge = judge_observer(&game->judge);
        while (match->balls[0].position.x < 600) /* a whole tick could take it through again */
            match_step(match, &game->invocation.arena, still, fmin(TICK, 500 / speeds[i]), &judge);
        assert_string_equal(game->judge.first_fault.what, "");
        assert_near(match->balls[0].velocity.y * speeds[i] / (10000 * 180), 1, 1e-9);
    }
}

/* The top of the flight that a ball at `ball` would make, if it all went into height. */
static double energy_height(const MatchBall *ball, double gravity) {
    const double vy = ball->velocity.y;
    return (ball->velocity.x * ball->velocity.x + vy * vy) / (2 * gravity) - ball->position.y;
}

static void an_elastic_ball_keeps_its_height(void **state) {
    (void)state;
    static const char *const arenas[] = {
        "mode volley\ngravity 1600\nground 0 800 1600 800", "gravity 20000\nwall 100 800 300 800",
        "zone at 800 450 size 1600 900 push 0 1600\nwall 100 800 300 800"};
    for (size_t i = 0; i < COUNT_OF(arenas); i++) {
        Game *game = start_at(1, "150,700,0,1", arenas[i]);
        game_play(game, 100);
        double top = HUGE_VAL;
        for (int tick = 0; tick < TICK_RATE; tick++) {
            game_play(game, TICK);
            top = fmin(top, game->session.match.balls[0].position.y);
        }
        assert_near(top, 700, 0.1);
    }
}

static void a_ball_keeps_its_energy_among_slopes_and_bumpers(void **state) {
    (void)state;
    for (int power = 0; power <= 6; power++) {
        Game *game = start_at(pow(10, power), "700,200,3,1",
                              "gravity 5000\nwall 100 0 100 500 700 880 1500 600 1500 0\ncircle at "
                              "500 600 radius 50");
        const MatchBall *ball = &game->session.match.balls[0];
        const double height = energy_height(ball, 5000);
        game_play(game, power < 5 ? 30 : 1);
        assert_true(game->judge.bounces > 30);
        assert_near(energy_height(ball, 5000), height, 0.5 + 1e-9 * height);
    }
}

static void a_ball_that_rolls_neither_hops_nor_slows(void **state) {
    (void)state;
    Game *game = start_at(50, "200,890,1,0", "gravity 20000");
    const MatchBall *ball = &game->session.match.balls[0];
    for (int tick = 0; tick < 20 * TICK_RATE; tick++) {
        game_play(game, TICK);
        assert_between(ball->position.y, 890 - 3 * 20000 * TICK * TICK, 890 + 1e-9);
    }
    assert_near(ball->velocity.x, 50, 1e-9);
}

static void a_ball_in_a_valley_stays_there(void **state) {
    (void)state;
    Game *game = start_at(5, "700,868,1,0", "gravity 5000\nwall 100 600 700 880 1500 600");
    game_play(game, 200);
    assert_near(energy_height(&game->session.match.balls[0], 5000), -868, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_flight_is_the_parabola_at_the_end_of_every_tick),
        cmocka_unit_test(free_flight_is_exact_into_a_zone_and_out_of_it),
        cmocka_unit_test(wind_gives_push_times_time_inside_at_any_speed),
        cmocka_unit_test(an_elastic_ball_keeps_its_height),
        cmocka_unit_test(a_ball_keeps_its_energy_among_slopes_and_bumpers),
        cmocka_unit_test(a_ball_that_rolls_neither_hops_nor_slows),
        cmocka_unit_test(a_ball_in_a_valley_stays_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
