/* Doubles: the lanes, the forward paddle, and how bots share the work. */
#include "game/doubles.h"
#include "game/picture.h"
#include "game/smash.h"
#include "support/game.h"
#include "support/test.h"

#include <stdio.h>

#define BOTS "--doubles --p1 normal --p2 normal --p3 normal --p4 normal"

static void a_forward_lane_ends_at_the_first_solid(void **state) {
    (void)state;
    Game *game = game_start_without_ball("--doubles", "box at 400 50 size 100 100", NULL);
    const Player *players = game->session.match.players;
    for (int player = 0; player < PLAYER_LIMIT; player++)
        game_hold(game, player, (Input){.y = -INPUT_FULL});
    game_play(game, 1);
    const Vec2 ends[] = {{60, 80}, {1540, 80}, {400, 180}, {1200, 80}};
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        assert_near(players[player].position.x, ends[player].x, 0);
        assert_near(players[player].position.y, ends[player].y, 0);
    }
}

static void with_no_room_in_front_partners_have_a_half_each(void **state) {
    (void)state;
    static const char *const arenas[] = {"circle at 1200 450 radius 5", "box at 400 590 size 10 10",
                                         "box at 700 500 size 10 10 slide -400 0 every 3",
                                         "box at 500 400 size 200 10 angle 90 spin 30"};
    for (size_t i = 0; i < COUNT_OF(arenas); i++) {
        Game *game = game_start_without_ball("--doubles --p2-paddle-size 900", arenas[i], NULL);
        const Player *players = game->session.match.players;
        game_hold(game, 0, (Input){.y = INPUT_FULL});
        game_hold(game, 2, (Input){.y = -INPUT_FULL});
        game_play(game, 1);
        assert_true(players[2].position.x == 60 && players[3].position.x == 1540);
        assert_true(players[0].position.y == 370 && players[2].position.y == 530);
        assert_true(players[1].size == 450 && players[3].size == 450);
    }
}

/* A still paddle would hold this ball against the wall, and a back one has to stop for it. */
static void a_forward_paddle_never_stops_for_a_ball_or_turns_it(void **state) {
    (void)state;
    Game *game = game_start("--doubles -s 100 --ball 400,40,0,1", NULL, NULL);
    const Match *match = &game->session.match;
    game_hold(game, 2, (Input){.y = -INPUT_FULL});
    game_play(game, 3);
    assert_true(match->players[2].position.y == 80 && match->stats.bounces == 0);
    assert_near(match->balls[0].position.y, 340, 1e-9);
}

static void a_forward_player_smashes_and_the_partner_still_moves(void **state) {
    (void)state;
    Game *game =
        game_start("--doubles --rules smash --ball 460,450,-1,0", NULL, "0 p3 action\n0 p1 up");
    const Match *match = &game->session.match;
    AimLine lines[BALL_LIMIT];
    game_play_until(game, EVENT_CATCH, 0.1);
    assert_true(smash_held_ball(match, 2) && !smash_held_ball(match, 0));
    game_play_until(game, EVENT_LOCK, 1);
    assert_true(match->players[0].position.y < 100);
    aim_lines_find(lines, match, &game->invocation.arena); /* through p4, who is in its way */
    assert_near(lines[0].points[lines[0].count - 1].x, 1520, 1e-6);
    assert_near(lines[0].seconds, DEFAULT_WARNING, 2 * TICK);
}

static void a_bolt_passes_the_partner_and_stuns_one_opponent(void **state) {
    (void)state;
    Game *game = game_start_without_ball("--doubles --pickups blaster", NULL, "0 p1 action");
    Player *players = game->session.match.players;
    players[0].effects[PICKUP_BLASTER] = (PickupEffect){.seconds = 5, .uses = 1};
    game_play_until(game, EVENT_STUN, 1);
    assert_true(players[3].stun_left > 0 && players[1].stun_left + players[2].stun_left == 0);
}

static void runners_start_apart_unless_a_wall_is_between(void **state) {
    (void)state;
    const Player *players =
        game_start("--doubles", "mode volley\nground 0 800 1600 800\nwall 480 300 480 800", NULL)
            ->session.match.players;
    assert_near(players[0].position.x, 248, 0);
    assert_near(players[2].position.x, 416, 0);
    assert_near(players[3].position.x, 1048, 0);
}

/* A bot draws a new shot for each ball that it goes for. */
static void two_bots_never_go_for_the_same_ball(void **state) {
    (void)state;
    static const char *const games[] = {"--p1 easy --p3 hard", "--arena beach --p1 hard",
                                        "--arena sluice"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        char flags[200];
        int own[PLAYER_LIMIT] = {0};
        (void)snprintf(flags, sizeof flags, BOTS " --points 0 %s", games[i]);
        Game *game = game_start(flags, NULL, NULL);
        const Match *match = &game->session.match;
        while (match->time < 40) {
            game_play(game, TICK);
            const MatchBall *ball = match->balls;
            const int64_t key = tactics_shot_key(match, 0);
            const bool back = game->session.sources[0].bot.state.shot.key == key;
            const bool forward = game->session.sources[2].bot.state.shot.key == key;
            const bool is_past = doubles_has_forward_lanes(match) && ball->position.x < 420;
            if (ball->live && back && forward && !is_past)
                fail_msg("%s: both went for the ball at %g s, %g,%g", games[i], match->time,
                         ball->position.x, ball->position.y);
            own[0] += back;
            own[2] += forward;
        }
        assert_true(own[0] > TICK_RATE && own[2] > TICK_RATE);
    }
}

static void a_bot_covers_for_a_person_and_for_a_stunned_partner(void **state) {
    (void)state;
    static const char *const cases[] = {"--p3 human", "--p3 hard --pickups blaster"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char flags[200];
        (void)snprintf(flags, sizeof flags, "--doubles --p1 hard --ball 1100,600,-1,0 %s",
                       cases[i]);
        Game *game = game_start(flags, NULL, NULL);
        Match *match = &game->session.match;
        match->players[0].position.y = 100;
        match->players[2].stun_left = 5;
        game_play(game, 1.4);
        assert_true(match->stats.rally == 1 && match->balls[0].player == 0);
    }
}

static void two_bots_take_a_ball_each(void **state) {
    (void)state;
    Game *game = game_start(
        "--doubles --p1 hard --p3 hard --ball 1100,800,-1,0 --ball 1140,100,-1,0", NULL, NULL);
    const MatchBall *balls = game->session.match.balls;
    game_play(game, 1.4);
    assert_true(balls[0].hitter == 0 && balls[1].hitter == 0 && balls[0].player != balls[1].player);
}

/* Passes events to a judge, but says that p3 is open. */
static void claim_an_opening(void *context, const Event *event) {
    const Observer judge = judge_observer(context);
    Event told = *event;
    told.opens_at = (const double[]){-1, HUGE_VAL};
    judge.notify(judge.context, &told);
}

static void the_judge_objects_to_a_paddle_that_opens_for_no_reason(void **state) {
    (void)state;
    static Judge judge;
    static const char *const balls[] = {"--doubles --ball 800,450,-1,0",
                                        "--doubles --ball 420,450,-1,0"};
    for (size_t i = 0; i < COUNT_OF(balls); i++) {
        Game *game = game_start(balls[i], NULL, NULL);
        judge_init(&judge, &game->session.match, &game->invocation.arena);
        session_add_observer(&game->session, (Observer){claim_an_opening, &judge});
        game_play(game, TICK);
        assert_contains(judge.first_fault.what, i == 0 ? "opened for no ball" : "thin air");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forward_lane_ends_at_the_first_solid),
        cmocka_unit_test(with_no_room_in_front_partners_have_a_half_each),
        cmocka_unit_test(a_forward_paddle_never_stops_for_a_ball_or_turns_it),
        cmocka_unit_test(a_forward_player_smashes_and_the_partner_still_moves),
        cmocka_unit_test(a_bolt_passes_the_partner_and_stuns_one_opponent),
        cmocka_unit_test(runners_start_apart_unless_a_wall_is_between),
        cmocka_unit_test(two_bots_never_go_for_the_same_ball),
        cmocka_unit_test(a_bot_covers_for_a_person_and_for_a_stunned_partner),
        cmocka_unit_test(two_bots_take_a_ball_each),
        cmocka_unit_test(the_judge_objects_to_a_paddle_that_opens_for_no_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
