/* Pickups, bolts, split balls and wind. */
#include "game/pickup_kind.h"
#include "game/pickups.h"
#include "support/game.h"
#include "support/test.h"

/* Both paddles are put in the way of the first pair, while a slow ball stays in the middle. */
static Game *catch_pair(const char *arena, const char *script) {
    Game *game = game_start("-s 1 --ball 800,100,1,0", arena, script);
    Match *match = &game->session.match;
    game_play(game, 1.1);
    for (int side = 0; side < SIDES; side++)
        match->players[side].position.y = match->pickups[side].position.y;
    game_play_until(game, EVENT_PICKUP, 4);
    assert_int_equal(game->judge.events[EVENT_PICKUP], 2);
    assert_false(match->pickups[0].live || match->pickups[1].live);
    return game;
}

static void pickups_come_in_mirrored_pairs_of_every_kind(void **state) {
    (void)state;
    Game *game = game_start("--closed", "pickups grow split blaster", NULL);
    const Match *match = &game->session.match;
    int seen[PICKUP_KINDS] = {0};
    for (int i = 0; i < 1000; i++) {
        game_play(game, 0.125);
        if (match->pickups[0].live && match->pickups[1].live) {
            assert_near(match->pickups[0].position.x, 1600 - match->pickups[1].position.x, 1e-9);
            assert_near(match->pickups[0].position.y, match->pickups[1].position.y, 0);
            seen[match->pickup_kind]++;
        }
    }
    assert_true(seen[PICKUP_GROW] && seen[PICKUP_SPLIT] && seen[PICKUP_BLASTER]);
}

static void a_grown_paddle_stays_in_court_and_shrinks_back(void **state) {
    (void)state;
    Game *game = catch_pair("pickups grow", "4 p1 up");
    Match *match = &game->session.match;
    match->pickup_wait = 1e9;
    game_play(game, 10 - 0.1);
    assert_near(match->players[0].size, 256, 0);
    assert_near(match->players[0].position.y, 128, 0);
    game_play(game, 1);
    assert_near(match->players[0].size, 160, 0);
}

static void a_split_sends_a_new_ball_at_the_opponent_and_each_scores(void **state) {
    (void)state;
    Game *game = catch_pair("pickups split", NULL);
    Match *match = &game->session.match;
    assert_int_equal(match_ball_count(match), 3);
    assert_true(match->balls[1].velocity.x > 0.9 && match->balls[2].velocity.x < -0.9);
    assert_true(match->balls[1].serial == 1 && match->balls[2].serial == 2);
    match->players[1].position.y = 800;
    for (int i = 0; i < 3; i++)
        match->balls[i].velocity = vec2(1000.0 * (i + 1), 0);
    for (int goals = 1; goals <= 3; goals++) {
        game_play_until(game, EVENT_GOAL, 1);
        assert_int_equal(match->score[0], goals);
        assert_int_equal(match->phase, goals < 3 ? PHASE_RALLY : PHASE_COUNTDOWN);
    }
}

static void a_win_clears_the_other_balls(void **state) {
    (void)state;
    Game *game = catch_pair("pickups split\nzone at 800 100 size 200 200", NULL);
    Match *match = &game->session.match;
    match->score[0] = 10;
    match->players[1].position.y = 800;
    match->balls[1].velocity = vec2(2000, 0);
    game_play_until(game, EVENT_WIN, 1);
    assert_int_equal(game->judge.events[EVENT_RESET], 1);
    assert_int_equal(game->judge.open_contacts, 0);
}

static void a_bolt_stuns_briefly_and_there_are_only_a_few(void **state) {
    (void)state;
    Game *game = catch_pair("pickups blaster", "0 p1 action");
    Match *match = &game->session.match;
    const double y = match->players[1].position.y;
    match->pickup_wait = 1e9;
    game_play_until(game, EVENT_STUN, 1);
    const Input dodge = {.y = y < 450 ? INPUT_FULL : -INPUT_FULL};
    game_hold(game, 1, dodge);
    game_play(game, TICK);
    assert_near(match->players[1].position.y, y, 0);
    game_hold(game, 1, (Input){0});
    game_play(game, 1 + STUN_SECONDS);
    game_hold(game, 1, dodge);
    game_play(game, TICK);
    assert_near(fabs(match->players[1].position.y - y), 900 * TICK, 1e-9);
    assert_int_equal(game->judge.events[EVENT_FIRE], BOLTS_PER_SIDE);
    assert_int_equal(game->judge.events[EVENT_STUN], BOLTS_PER_SIDE);
    assert_near(match->players[0].stun_left, 0, 0);
}

static void even_a_wall_of_no_thickness_stops_bolts(void **state) {
    (void)state;
    Game *game = catch_pair("pickups blaster\nwall 500 0 500 900", "0 p1 action\n0 p2 action");
    game_play(game, 2);
    assert_int_equal(game->judge.events[EVENT_FIRE], BOLT_LIMIT);
    assert_int_equal(game->judge.events[EVENT_STUN], 0);
}

static void a_blaster_runs_out(void **state) {
    (void)state;
    Game *game = catch_pair("pickups blaster", "17 p1 action");
    game->session.match.pickup_wait = 1e9;
    game_play(game, 12 + 3);
    assert_int_equal(game->judge.events[EVENT_FIRE], 0);
}

static void wind_accelerates_a_ball_while_it_is_inside(void **state) {
    (void)state;
    Game *game =
        game_start("-s 400 --ball 300,600,1,0", "zone at 500 450 size 180 900 push 0 -600", NULL);
    game_play(game, 1.5);
    assert_near(game->session.match.balls[0].velocity.y, -600 * 0.5, 600 * 2 * TICK);
    assert_near(game->session.match.balls[0].velocity.x, 400, 0);
    assert_true(game->judge.phases[CONTACT_ENTER] == 1 && game->judge.phases[CONTACT_EXIT] == 1);
}

static void a_zone_crossed_within_a_tick_is_entered_and_left(void **state) {
    (void)state;
    Game *game =
        game_start("-s 2e5 --ball 300,600,1,0", "zone at 500 450 size 2 900 angle 10", NULL);
    game_play(game, TICK);
    assert_true(game->judge.phases[CONTACT_ENTER] == 1 && game->judge.phases[CONTACT_EXIT] == 1);
}

static void every_kind_has_a_name_an_effect_and_a_sign_of_its_own(void **state) {
    (void)state;
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        const Pickup *pickup = pickup_at((PickupKind)kind);
        assert_true(pickup_effect_is_active(pickup->effect) && pickup->scale > 0);
        assert_true(pickup->icon.text || pickup->icon.strokes[0].width > 0);
        for (int other = 0; other < kind; other++) {
            assert_string_not_equal(pickup->name, pickup_at((PickupKind)other)->name);
            assert_int_not_equal(pickup->icon.color, pickup_at((PickupKind)other)->icon.color);
            assert_int_not_equal(pickup->icon.place, pickup_at((PickupKind)other)->icon.place);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pickups_come_in_mirrored_pairs_of_every_kind),
        cmocka_unit_test(a_grown_paddle_stays_in_court_and_shrinks_back),
        cmocka_unit_test(a_split_sends_a_new_ball_at_the_opponent_and_each_scores),
        cmocka_unit_test(a_win_clears_the_other_balls),
        cmocka_unit_test(a_bolt_stuns_briefly_and_there_are_only_a_few),
        cmocka_unit_test(even_a_wall_of_no_thickness_stops_bolts),
        cmocka_unit_test(a_blaster_runs_out),
        cmocka_unit_test(wind_accelerates_a_ball_while_it_is_inside),
        cmocka_unit_test(a_zone_crossed_within_a_tick_is_entered_and_left),
        cmocka_unit_test(every_kind_has_a_name_an_effect_and_a_sign_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
