/* Nothing gets stuck: a runner can escape from sliders and spinners, and they never wait for
   ever. */
#include "game/modes/runner.h"
#include "game/movers.h"
#include "record/escape.h"
#include "support/scenario.h"
#include "support/test.h"

#define PIN_SLIDE "mode volley\nground 0 800 1600 800\ncircle at 540 550 radius 60 slide 240 180 "
#define PIN_SPIN "mode volley\nground 0 850 1600 850\nbox at 896 603 size 334 32 "

static bool is_held_up(const Match *match) {
    return match->sliders[0].waiting || match->spinner_delays[0].waited > 0.1;
}

static void play_until_held_up(Game *game) {
    for (int tick = 0; tick < 200 * TICK_RATE && !is_held_up(&game->session.match); tick++)
        game_play(game, TICK);
    assert_true(is_held_up(&game->session.match));
}

static void a_pinned_runner_walks_away_from_a_mover_of_any_speed(void **state) {
    (void)state;
    static const struct {
        const char *arena;
        int side;
    } cases[] = {{PIN_SLIDE "every 2", 0},
                 {PIN_SLIDE "every 20", 0},
                 {PIN_SPIN "spin 720", 1},
                 {PIN_SPIN "spin 3600", 1},
                 {PIN_SPIN "spin 10", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const int side = cases[i].side;
        Game *game = game_start_without_ball("", cases[i].arena, NULL);
        game_hold(game, side, (Input){.x = input_axis(side_facing(side))});
        game_play(game, 0.5);
        game_hold(game, side, (Input){0});
        play_until_held_up(game);
        game_hold(game, side, (Input){.x = input_axis(-side_facing(side))});
        game_play(game, 1.5);
        assert_true(fabs(game->session.match.players[side].position.x - 800) > 400);
    }
}

static void a_lift_takes_up_or_pushes_off_a_runner_that_it_brushes(void **state) {
    (void)state;
    for (int x = 290; x <= 364; x += 6) {
        Game *game = game_start_without_ball(
            "",
            "mode volley\nground 0 820 1600 820\nbox at 200 830 size 200 20 slide 0 -400 every 4",
            NULL);
        Match *match = &game->session.match;
        match->players[0].position.x = x;
        game_play(game, 2);
        assert_near(movers_slider(match, &game->invocation.arena, 0, TICK).box.center.y, 430, 1e-6);
    }
}

static void the_fastest_slider_shoves_a_runner_who_has_room(void **state) {
    (void)state;
    Game *game = game_start_without_ball(
        "", "mode volley\nground 0 820 1600 820\nbox at 500 700 size 20 200 slide 140 0 every 0.03",
        NULL);
    game->session.match.players[0].position.x = 600;
    for (int tick = 0; tick < TICK_RATE; tick++) {
        game_play(game, TICK);
        assert_false(game->session.match.sliders[0].waiting);
    }
    /* The slider turns round within a tick, and so falls short of its end by up to 20 units. */
    assert_between(game->session.match.players[0].position.x, 620 + 10 + 64, 640 + 10 + 64 + 2);
}

static void a_slow_slider_makes_way_for_a_runner_that_it_shuts_in(void **state) {
    (void)state;
    static const char *const arenas[] = {
        "mode volley\nground 0 800 1600 800\nwall 600 680 800 680\n"
        "box at 650 750 size 20 100 slide 0 -400 every 3600",
        "mode volley\nground 0 800 1600 800\nwall 600 680 800 680\n"
        "box at 650 550 size 20 100 slide 0 400 every 3600"};
    for (size_t i = 0; i < COUNT_OF(arenas); i++) { /* one is going up, and the other down */
        Game *game = game_start_without_ball("", arenas[i], "0 p1 left");
        Match *match = &game->session.match;
        match->players[0].position.x = 736;
        match->sliders[0].phase = 0.25 * (double)i;
        game->judge.shapes[ID_PIECE + 2].y = 750;
        game_play(game, 1.5);
        assert_true(match->players[0].position.x < 500);
    }
}

static void the_checks_notice_a_mover_that_never_backs_off(void **state) {
    (void)state;
    Game *game = game_start_without_ball("", PIN_SLIDE "every 2", "0 p1 right\n0.5 p1 none");
    play_until_held_up(game);
    game->session.match.sliders[0].delay.waited = 0;
    for (int tick = 0; tick < 2.1 * TICK_RATE && game_tick(game); tick++)
        game->session.match.sliders[0].delay.waited = 0;
    assert_contains(game->judge.first_fault.what, "waited with room to go");
}

static void watch_escapes(void *context, const Event *event) {
    void **parts = context;
    escape_watch(parts[0], event, parts[1]);
}

/* A slider that starts against a runner has nowhere to back off to. No match puts a runner here. */
static void the_checks_notice_a_runner_that_cannot_get_away(void **state) {
    (void)state;
    Game *game =
        game_start_without_ball("",
                                "mode volley\nground 0 800 1600 800\nwall 600 688 800 688\n"
                                "box at 662 750 size 20 100 slide 50 0 every 1",
                                "0 p1 left");
    Match *match = &game->session.match;
    match->players[0].position.x = 736;
    EscapeAttempt attempts[SIDES] = {0};
    void *context[] = {attempts, &game->judge};
    session_add_observer(&game->session, (Observer){watch_escapes, context});
    for (int tick = 0; tick < 2.1 * TICK_RATE && game_tick(game); tick++)
        continue;
    assert_contains(game->judge.first_fault.what, "could not get away");
}

/* Each number is drawn in a statement of its own: C leaves the order of arguments open. */
static void add_random(Text *text, const char *before, Random *random, double low, double high) {
    text_add(text, "%s%.0f", before, random_between(random, low, high));
}

static void add_piece(Text *text, Random *random) {
    const int kind = random_below(random, 6);
    add_random(text, kind % 3 == 0 ? "circle at " : "box at ", random, 0, 1600);
    add_random(text, " ", random, 450, 880);
    if (kind % 3 == 0) {
        add_random(text, " radius ", random, 10, 100);
    } else {
        add_random(text, " size ", random, 20, 400);
        add_random(text, " ", random, 0, 60);
        add_random(text, " angle ", random, -90, 90);
    }
    if (kind < 2) {
        add_random(text, " slide ", random, -400, 400);
        add_random(text, " ", random, -400, 400);
        text_add(text, " every %.2f", pow(10, random_between(random, -0.7, 1.3)));
    } else if (kind % 3 == 2) {
        const double spin = pow(10, random_between(random, 1, 3.5));
        text_add(text, " spin %.0f", kind == 2 ? spin : -spin);
    }
    text_add(text, "\n");
}

static void make_arena(Text *text, Random *random) {
    static Arena arena;
    Error error;
    text_cut(text, 0);
    text_add(text, "mode volley\n");
    scenario_add_ground(text, random, 20);
    for (int count = 2 + random_below(random, 8); count > 0; count--) {
        const size_t legal = text->length;
        add_piece(text, random);
        if (!game_parse_arena(text->bytes, &arena, &error))
            text_cut(text, legal);
    }
}

static void nobody_is_stuck_in_random_arenas(void **state) {
    (void)state;
    static Text arena;
    int tries = 0;
    /* The first two have slow movers that shut a runner in without crushing it. */
    static const uint64_t seeds[] = {261, 589, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        const uint64_t seed = seeds[i];
        Random random = random_stream(seed, 1);
        make_arena(&arena, &random);
        Game *game = game_start_without_ball("", arena.bytes, NULL);
        game->session.setup.seed = seed;
        const EscapeSurvey survey = escape_survey(&game->session, 20, &game->judge);
        if (game->judge.faults > 0)
            fail_msg("seed %d: %s\n%s", (int)seed, game->judge.first_fault.what, arena.bytes);
        tries += survey.tries;
    }
    assert_true(tries > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pinned_runner_walks_away_from_a_mover_of_any_speed),
        cmocka_unit_test(a_lift_takes_up_or_pushes_off_a_runner_that_it_brushes),
        cmocka_unit_test(the_fastest_slider_shoves_a_runner_who_has_room),
        cmocka_unit_test(a_slow_slider_makes_way_for_a_runner_that_it_shuts_in),
        cmocka_unit_test(the_checks_notice_a_mover_that_never_backs_off),
        cmocka_unit_test(the_checks_notice_a_runner_that_cannot_get_away),
        cmocka_unit_test(nobody_is_stuck_in_random_arenas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
