/* The workshop's experiment, against the oracle's geometry and against matches with no limits. */
#include "app/workshop/experiment.h"
#include "record/series.h"
#include "support/scenario.h"
#include "support/test.h"
#include "verify/oracle.h"

const char RIG_NAME[] = "experiment"; /* for the rig, which every test here is linked with */

enum { ARENAS = 300, RECURSION_LIMIT = 64 };

static Arena arena;
static Experiment experiment;
static const BallPaths *const paths = &experiment.paths;

static void run(const char *text, TestLaunch launch, bool uses_box) {
    Error error;
    assert_true(game_parse_arena(text, &arena, &error));
    experiment.launch = launch;
    experiment.uses_box = uses_box;
    experiment_run(&experiment, &arena);
}

static void run_example(ExampleId id) {
    run(example_at(id)->arena, example_at(id)->launch, example_at(id)->uses_box);
}

/* Recomputes a hit's position from its face and q, or from its corner and normal. */
static void check_spot(const PathBounce *bounce, Vec2 at) {
    static const int XS[] = {-1, 1, 1, -1, -1};
    static const int YS[] = {-1, -1, 1, 1, -1};
    const OracleShape shape = oracle_shape(&(Body){.box = bounce->solid});
    const int i = bounce->spot.corner;
    const double q = bounce->spot.on_face ? bounce->spot.q : 0;
    const double x = shape.half_x * (XS[i] + q * (XS[i + 1] - XS[i]));
    const double y = shape.half_y * (YS[i] + q * (YS[i + 1] - YS[i]));
    const double out = shape.radius + arena.ball_radius;
    assert_between(q, 0, 1);
    assert_near(shape.x + x * shape.cosine - y * shape.sine + out * bounce->normal.x, at.x, 1e-4);
    assert_near(shape.y + x * shape.sine + y * shape.cosine + out * bounce->normal.y, at.y, 1e-4);
    assert_near(oracle_gap(&shape, 0, at.x, at.y), arena.ball_radius, 1e-4);
}

static void check_bounces(void) {
    double left = TICK;
    int depth = 0;
    for (int i = 0; i < paths->bounce_count; i++) {
        const PathBounce *bounce = &paths->bounces[i];
        if (i > 0 && bounce->tick != bounce[-1].tick) {
            left = TICK;
            depth = 0;
        }
        left -= bounce->p;
        depth = depth % RECURSION_LIMIT + 1;
        assert_near(bounce->left, left, 1e-15);
        if (arena.brick_count == 0) /* the first brick is waited for, which unwinds the recursion */
            assert_int_equal(bounce->depth, depth);
        check_spot(bounce, paths->exact.points[bounce->point].position);
    }
}

static void compare_leg(void *seen, const Event *event) {
    int *point = seen;
    if (event->type == EVENT_LEG && *point < paths->exact.count) {
        assert_memory_equal(&event->leg->end.position, &paths->exact.points[*point].position,
                            sizeof(Vec2));
        ++*point;
    }
}

/* Plays the same launch as a real match, checked by the judge and with no bounce limit. */
static void check_against_a_match(Game *game) {
    MatchSetup setup = {&arena, .has_ball = true,
                        .balls = {{experiment.launch.position, experiment.launch.heading}}};
    setup.rules = (Rules){.serve_speed = experiment.launch.speed,
                          .max_speed = fmin(3 * experiment.launch.speed, 1e9),
                          .paddle_speed = 900,
                          .paddle_size = {160, 160},
                          .override_pickups = true};
    int point = 1;
    assert_true(game_restart(game, &setup));
    session_add_observer(&game->session, (Observer){compare_leg, &point});
    while (point < paths->exact.count)
        assert_true(game_tick(game));
}

static void every_figure_holds_in_random_arenas(void **state) {
    static Scenario scenario;
    static Game game;
    Random random = random_stream(15, 0);
    int faces = 0;
    int corners = 0;
    (void)state;
    for (uint64_t seed = 0; seed < ARENAS; seed++) {
        scenario_start(&scenario, &game, seed);
        arena = game.invocation.arena;
        const double speed = pow(10, (double)(seed % 10));
        experiment.launch =
            (TestLaunch){arena.serve, trig_direction(random_between(&random, 0, 7)), speed};
        experiment_run(&experiment, &arena);
        check_bounces();
        if (paths->exact.end != PATH_BLOCKED)
            check_against_a_match(&game);
        for (int i = 0; i < paths->bounce_count; i++)
            ++*(paths->bounces[i].spot.on_face ? &faces : &corners);
    }
    assert_in_range(faces, 300, INT32_MAX);
    assert_in_range(corners, 30, INT32_MAX);
    invocation_deinit(&game.invocation);
}

/* A wall at x = 900 is noticed only if a tick ends with the ball's centre from 890 to 900. */
static void the_naive_ball_tunnels_just_when_no_tick_ends_in_front_of_the_wall(void **state) {
    int tunnels = 0;
    (void)state;
    for (int stride = 3; stride < 2000; stride += 7) {
        run("wall 900 100 900 800", (TestLaunch){{300.5, 300}, {1, 0}, stride * TICK_RATE}, false);
        const double first_past = 300.5 + stride * ceil((890 - 300.5) / stride);
        assert_int_equal(paths->tunnel_point > 0, first_past > 900);
        assert_near(paths->exact.points[paths->bounces[0].point].position.x, 890, 1e-9);
        assert_near(paths->bounces[0].p / TICK, 1 - (first_past - 890) / stride, 1e-9);
        if (paths->tunnel_point > 0)
            assert_near(paths->tunnel.x, 890, 1e-9);
        tunnels += paths->tunnel_point > 0;
    }
    assert_in_range(tunnels, 200, 280);
}

static void each_tick_is_marked_and_the_path_is_bounded(void **state) {
    (void)state;
    run("", (TestLaunch){{400, 300}, {1, 0}, 1}, false);
    assert_int_equal(paths->exact.count, PATH_TICKS + 1);
    for (int i = 1; i <= PATH_TICKS; i++) {
        assert_true(paths->exact.points[i].ends_tick && paths->naive.points[i].ends_tick);
        assert_near(paths->exact.points[i].position.x, 400 + i / 240.0, 1e-9);
    }
    run("", (TestLaunch){{400, 300}, {0, 1}, 1e9}, false);
    assert_int_equal(paths->bounce_count, PATH_BOUNCES);
    assert_int_equal(paths->bounces[RECURSION_LIMIT].depth, 1);
    assert_int_equal(paths->exact.end, PATH_TRUNCATED);
    run("circle at 400 300 radius 50", (TestLaunch){{400, 300}, {0, 1}, 1e9}, false);
    assert_int_equal(paths->exact.end, PATH_BLOCKED);
    assert_int_equal(experiment_step_count(&experiment), 0);
}

static void each_lesson_shows_what_it_says(void **state) {
    (void)state;
    run_example(EXAMPLE_WALL);
    assert_true(paths->tunnel_point > 0 && paths->bounces[0].id == ID_PIECE);
    run_example(EXAMPLE_CORNER);
    assert_true(!paths->bounces[0].spot.on_face && paths->bounces[0].id == ID_PIECE);
    run_example(EXAMPLE_BOUNCES);
    assert_true(paths->bounces[19].tick == 0 && paths->bounces[19].depth == 20);
    run_example(EXAMPLE_BOXES);
    char phases[BOX_RUN_TICKS + 1] = "";
    for (int i = 0; i < experiment.box_run.count; i++) {
        const BoxRunTick *tick = &experiment.box_run.ticks[i];
        phases[i] = ".nsx"[tick->has_contact ? 1 + tick->phase : 0];
    }
    assert_string_equal(phases, "...nsssx...");
}

/* The projection of a box on an axis: its minimum in x, and its maximum in y. */
static Vec2 shadow(const Box *box, Vec2 axis) {
    Vec2 span = {HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < 4; i++) {
        const double along = vec2_dot(box_corner(box, i), axis);
        span = vec2(fmin(span.x, along), fmax(span.y, along));
    }
    return span;
}

static void the_axis_parts_the_corners_just_when_there_is_no_contact(void **state) {
    (void)state;
    for (int y = 100; y < 600; y += 25) {
        run(example_at(EXAMPLE_BOXES)->arena, (TestLaunch){{300, y}, {1, 0}, 6000}, true);
        for (int i = 0; i < experiment.box_run.count; i++) {
            const BoxRunTick *tick = &experiment.box_run.ticks[i];
            const double gap = shadow(&tick->box, tick->overlap.normal).x -
                               shadow(&tick->solid, tick->overlap.normal).y;
            assert_near(gap, -tick->overlap.depth, 1e-9);
            assert_int_equal(gap <= 0, tick->has_contact && tick->phase != CONTACT_EXIT);
        }
    }
}

static void fairness_in_pieces_is_a_plain_series(void **state) {
    static Fairness fairness;
    static Series plain;
    Game *game = game_start("--p1 normal --p2 normal --points 1 --paddle-size 20", "", NULL);
    MatchSetup setup = game->session.setup;
    (void)state;
    fairness_begin(&fairness, setup.arena, &setup.rules);
    while (!fairness_is_done(&fairness))
        fairness_advance(&fairness);
    for (setup.seed = 1; setup.seed <= FAIRNESS_MATCHES; setup.seed++) {
        session_init(&game->session, &setup);
        while (game->session.match.phase != PHASE_OVER)
            session_step(&game->session);
        series_add(&plain, &game->session.match);
    }
    assert_int_equal(fairness.series.hash, plain.hash);
    assert_false(series_is_lopsided(&(Series){.wins = {62, 38}})); /* 2.1% by the binomial */
    assert_true(series_is_lopsided(&(Series){.wins = {36, 64}}));  /* 0.66% */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_holds_in_random_arenas),
        cmocka_unit_test(the_naive_ball_tunnels_just_when_no_tick_ends_in_front_of_the_wall),
        cmocka_unit_test(each_tick_is_marked_and_the_path_is_bounded),
        cmocka_unit_test(each_lesson_shows_what_it_says),
        cmocka_unit_test(the_axis_parts_the_corners_just_when_there_is_no_contact),
        cmocka_unit_test(fairness_in_pieces_is_a_plain_series),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
