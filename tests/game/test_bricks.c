/* Bricks. The judge keeps its own count of their hits in every one of these. */
#include "game/picture.h"
#include "support/game.h"
#include "support/test.h"

static BrickBreak breaks[PIECE_LIMIT];
static int break_count;

static void note_break(void *context, const Event *event) {
    (void)context;
    if (event->type == EVENT_BREAK)
        breaks[break_count++ % PIECE_LIMIT] =
            (BrickBreak){event->piece, event->ball, event->match_time};
}

static Game *start(const char *flags, const char *arena, const char *script) {
    Game *game = game_start(flags, arena, script);
    break_count = 0;
    session_add_observer(&game->session, (Observer){note_break, NULL});
    return game;
}

static int hits_left(const Game *game, int piece) {
    static Picture picture;
    picture_take(&picture, &game->session.match, &game->invocation.arena);
    return picture.hits_left[piece];
}

static void add_ball(Match *match, int slot, Vec2 position, Vec2 velocity) {
    match->balls[slot] =
        (MatchBall){true, match->next_serial++, position, velocity, .hitter = NOBODY};
}

static void a_brick_breaks_at_the_instant_of_its_last_hit(void **state) {
    (void)state;
    Game *game =
        start("--closed -s 1000 --ball 510,100,1,0", "box at 1030 100 size 20 60 hits 2", NULL);
    game_play(game, 1);
    assert_true(hits_left(game, 0) == 1 && break_count == 0);
    game_play(game, 2);
    assert_true(hits_left(game, 0) == 0 && break_count == 1);
    assert_near(breaks[0].time, 0.5 + 2, 1e-9);
    game_play(game, 2); /* and now it flies through */
    assert_near(game->session.match.balls[0].position.x, 1510, 1e-6);
}

static void forty_break_in_one_tick_each_when_the_ball_reaches_it(void **state) {
    (void)state;
    Game *game = start("--closed -s 1e9 --ball 200,100,1,0",
                       "bricks at 900 100 size 800 40 grid 40 1", NULL);
    game_play(game, TICK);
    assert_int_equal(break_count, 40);
    double distance = 290; /* to the first hit; each later one takes a trip to the end wall */
    for (int i = 0; i < 40; i++) {
        assert_int_equal(breaks[i].piece, i);
        assert_near(breaks[i].time * 1e9, distance, 1e-3);
        distance += 2 * (480 + 20 * i) + 20;
    }
}

static void of_two_balls_the_earlier_breaks_it_and_the_later_flies_on(void **state) {
    (void)state;
    for (int first = 0; first < 2; first++) {
        Game *game = start("--closed -s 48000 --ball 200,100,1,0",
                           "box at 800 100 size 20 200 hits 1", NULL);
        Match *match = &game->session.match;
        add_ball(match, first, vec2(700, 50), vec2(48000, 0));
        add_ball(match, 1 - first, vec2(699, 150), vec2(48000, 0));
        game_play(game, TICK);
        assert_true(break_count == 1 && breaks[0].ball == first);
        assert_near(match->balls[first].position.x, 660, 1e-9);
        assert_near(match->balls[1 - first].position.x, 899, 1e-9);
    }
}

/* A step this short holds at most one hit, so the order of hits cannot matter. */
static void four_balls_break_in_one_tick_what_they_would_in_thousands_of_steps(void **state) {
    (void)state;
    enum { PARTS = 20000 };
    static const Input still[SIDES];
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Game *game = start("--closed --ball 200,100,1,0",
                           "bricks at 500 450 size 300 900 grid 4 12 hits 2\n"
                           "bricks at 1100 450 size 300 900 grid 4 12",
                           NULL);
        Match *match = &game->session.match;
        Random random = random_stream(seed, 0);
        for (int slot = 0; slot < BALL_LIMIT; slot++)
            add_ball(match, slot, vec2(800, 100 + 200 * slot),
                     vec2_scale(trig_direction(random_between(&random, -3, 3)), 6e5));
        Match slow = *match;
        for (int i = 0; i < PARTS; i++)
            match_step(&slow, &game->invocation.arena, still, TICK / PARTS, NULL);
        game_play(game, TICK);
        assert_true(break_count >= 3);
        assert_memory_equal(match->damage, slow.damage, sizeof slow.damage);
        for (int slot = 0; slot < BALL_LIMIT; slot++)
            assert_near(match->balls[slot].position.x, slow.balls[slot].position.x, 1e-3);
    }
}

static void they_are_whole_again_for_the_next_serve(void **state) {
    (void)state;
    Game *game = start("--ball 510,100,1,0",
                       "box at 1030 100 size 20 60 hits 1\n"
                       "box at 20 700 size 20 60 hits 3",
                       NULL);
    game_play_until(game, EVENT_GOAL, 5);
    assert_int_equal(hits_left(game, 0), 0);
    game_play_until(game, EVENT_SERVE, 2);
    assert_true(hits_left(game, 0) == 1 && hits_left(game, 1) == 3);
}

static const char NEVER_REBUILT[] = "rebuild never\n"
                                    "box at 1030 100 size 20 60 hits 1\n"
                                    "box at 300 100 size 20 60 hits 3";

/* Each brick is hit once, and then the ball flies into the right goal. */
static Game *play_a_point_without_rebuilding(void) {
    Game *game = start("--ball 510,100,1,0", NEVER_REBUILT, NULL);
    game_play_until(game, EVENT_GOAL, 5);
    return game;
}

static void without_rebuilding_breaks_and_cracks_last_until_the_next_match(void **state) {
    (void)state;
    Game *game = play_a_point_without_rebuilding();
    game_play_until(game, EVENT_SERVE, 2);
    assert_true(hits_left(game, 0) == 0 && hits_left(game, 1) == 2);

    /* The judge, too, counts on from the last rally's hit. */
    add_ball(&game->session.match, 0, vec2(400, 100), vec2(-800, 0));
    game_play(game, 0.2);
    add_ball(&game->session.match, 0, vec2(400, 100), vec2(-800, 0));
    game_play(game, 0.2);
    assert_true(hits_left(game, 1) == 0 && break_count == 2);

    const MatchSetup setup = game->session.setup;
    assert_true(game_restart(game, &setup));
    assert_true(hits_left(game, 0) == 1 && hits_left(game, 1) == 3);
}

static void the_judge_objects_to_a_brick_that_returns_without_rebuilding(void **state) {
    (void)state;
    Game *game = play_a_point_without_rebuilding();
    game_play(game, 0.5);
    idset_remove(&game->session.match.broken, ID_PIECE);
    assert_false(game_tick(game));
    assert_contains(game->judge.first_fault.what, "never rebuilds");
}

static void none_returns_on_top_of_a_runner(void **state) {
    (void)state;
    Game *game = start("--ball 200,600,0,1",
                       "mode volley\nground 0 820 1600 820\n"
                       "box at 200 790 size 40 60 hits 1",
                       "0.3 p1 left\n0.6 p1 none\n6 p1 right");
    game_play_until(game, EVENT_SERVE, 6);
    assert_near(game->session.match.players[0].position.x, 200, 50);
    assert_int_equal(hits_left(game, 1), 0);
    game_play(game, 7 - game->session.match.time);
    game_play_until(game, EVENT_SERVE, 10);
    assert_int_equal(hits_left(game, 1), 1);
}

static void the_judge_objects_to_a_brick_that_breaks_early_late_or_by_itself(void **state) {
    (void)state;
    static const char arena[] = "box at 1030 100 size 20 60 hits 2";
    static const char flags[] = "--closed -s 2e5 --ball 900,100,1,0";
    Game *game = start(flags, arena, NULL);
    game->session.match.damage[0] = 1;
    assert_false(game_tick(game));
    assert_contains(game->judge.first_fault.what, "did not break at its last hit");

    game = start(flags, arena, NULL);
    game_play(game, TICK);
    game->session.match.damage[0] = 0;
    assert_true(game_tick(game));
    assert_false(game_tick(game));
    assert_contains(game->judge.first_fault.what, "outlasted");

    game = start(flags, arena, NULL);
    idset_add(&game->session.match.broken, ID_PIECE);
    assert_false(game_tick(game));
    assert_contains(game->judge.first_fault.what, "vanished");
}

static void a_ball_that_only_cracks_them_is_given_time_to_break_out(void **state) {
    (void)state;
    Game *game =
        start("--ball 800,450,1,0",
              "box at 500 450 size 40 300 hits 12\nbox at 1100 450 size 40 300 hits 12", NULL);
    game_play_until(game, EVENT_BREAK, 20);
    assert_true(game->session.match.time > 12);
    assert_int_equal(game->session.match.stats.lets, 0);
}

static void a_ball_that_drifts_between_them_gets_a_let(void **state) {
    (void)state;
    Game *game =
        start("--ball 800,450,1,0",
              "box at 180 450 size 40 300 hits 12\nbox at 1420 450 size 40 300 hits 12", NULL);
    game_play_until(game, EVENT_LET, 20);
    /* The ball hits a brick after 590 units and then every 1,180. Its eight hits each postpone the
       let by half a second. */
    assert_near(game->session.match.time, 8 + 8 * 0.5, 2 * TICK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brick_breaks_at_the_instant_of_its_last_hit),
        cmocka_unit_test(forty_break_in_one_tick_each_when_the_ball_reaches_it),
        cmocka_unit_test(of_two_balls_the_earlier_breaks_it_and_the_later_flies_on),
        cmocka_unit_test(four_balls_break_in_one_tick_what_they_would_in_thousands_of_steps),
        cmocka_unit_test(they_are_whole_again_for_the_next_serve),
        cmocka_unit_test(without_rebuilding_breaks_and_cracks_last_until_the_next_match),
        cmocka_unit_test(the_judge_objects_to_a_brick_that_returns_without_rebuilding),
        cmocka_unit_test(none_returns_on_top_of_a_runner),
        cmocka_unit_test(the_judge_objects_to_a_brick_that_breaks_early_late_or_by_itself),
        cmocka_unit_test(a_ball_that_only_cracks_them_is_given_time_to_break_out),
        cmocka_unit_test(a_ball_that_drifts_between_them_gets_a_let),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
