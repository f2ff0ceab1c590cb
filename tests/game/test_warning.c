/* Shots that wait for their warning, under the judge. */
#include "config/arena/file.h"
#include "game/picture.h"
#include "game/player.h"
#include "support/game.h"
#include "support/test.h"

#include <stdarg.h>

static const double SPEEDS[] = {2000, 4000, 1e4, 1e6, 1e9};
enum { SPEED_COUNT = sizeof SPEEDS / sizeof *SPEEDS };

PRINTF_LIKE(2) static Game *start(const char *arena, const char *format, ...) {
    char flags[200];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(flags, sizeof flags, format, arguments);
    va_end(arguments);
    return game_start(flags, arena, NULL);
}

static AimLine line_of(const Game *game, int slot) {
    AimLine lines[BALL_LIMIT];
    aim_lines_find(lines, &game->session.match, &game->invocation.arena);
    return lines[slot];
}

static void nothing_waits_in_the_usual_game_or_in_a_physics_test(void **state) {
    (void)state;
    static const char *const flags[] = {"-s 1500 --speedup 50",        "-s 1e4 --closed",
                                        "-s 1e4 --ball 800,450,1,0.1", "-s 1e4 --paddle-size 900",
                                        "-s 1e4 --arena hills",        "-s 1e4 --warning 0"};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        Game *game = start(NULL, "%s --p1 hard --p2 hard", flags[i]);
        game_play(game, 8);
        assert_true(game->judge.legs > 0 && game->judge.events[EVENT_LOCK] == 0);
    }
    Game *game = start("", "-s 1e9 --p2-paddle-size 900 --p1 hard");
    for (int shot = 0; shot < 10; shot++) {
        game_play_until(game, EVENT_LOCK, 5);
        assert_true(game->session.match.balls[0].hold.heading.x < 0);
    }
}

/* Plays until the ball is hit or passes a paddle's line. Returns how long that took. */
static double time_shot(Game *game) {
    const Match *match = &game->session.match;
    const double began = match->time;
    const int64_t rally = match->stats.rally;
    while (match->stats.rally == rally && match->balls[0].live &&
           fabs(match->balls[0].position.x - 800) < 721)
        game_play(game, TICK);
    return match->time - began;
}

static void each_shot_arrives_after_its_warning_and_at_its_real_speed(void **state) {
    (void)state;
    for (int i = 0; i < SPEED_COUNT; i++) {
        Game *game = start("", "-s %g --warning 1.9 --paddle-size 899 --speedup 0", SPEEDS[i]);
        const Match *match = &game->session.match;
        game_play_until(game, EVENT_SERVE, 2);
        for (int shot = 0; shot < 13; shot++) {
            const double warning = fmax(1.9 - 0.13 * shot, 0.6);
            const BallHold hold = match->balls[0].hold;
            const bool waits = hold.stage == HOLD_WAITING;
            const double flight = (shot == 0 ? 720 : 1440) / SPEEDS[i];
            assert_true(waits == (flight < warning) && hold.speed == SPEEDS[i]);
            const double due = fmax(warning, flight / fabs(hold.heading.x) + (waits ? 0.1 : 0));
            assert_near(time_shot(game), due, 3 * TICK);
        }
        assert_near(match->stats.top_speed / SPEEDS[i], 1, 1e-12);
    }
}

/* Returns the ball with the middle of the paddle, and then sweeps up and down. */
static Input return_and_sweep(void *context, const Match *match, int side) {
    const Game *game = context;
    const MatchBall *ball = &match->balls[0];
    if (ball->hitter == side)
        return (Input){.y = ball->hold.left > 0.8 * ball->hold.length ||
                                    ball->hold.left < 0.4 * ball->hold.length
                                ? INPUT_FULL
                                : -INPUT_FULL};
    const AimLine line = line_of(game, 0);
    return player_steer(match, &PONG_MODE, side,
                        line.arrives ? line.points[line.count - 1].y : 450);
}

static void a_paddle_slides_freely_past_the_ball_that_it_hit(void **state) {
    (void)state;
    int returns = 0;
    for (int seed = 0; seed < 8; seed++) {
        Game *game = start("", "-s 1e9 --seed %d", seed);
        const Match *match = &game->session.match;
        const int side = match->receiver;
        session_set_controller(&game->session, side, (Controller){return_and_sweep, game});
        game_play_until(game, EVENT_LOCK, 2);
        game_play_until(game, EVENT_LOCK, 2);
        const Vec2 place = match->balls[0].position;
        for (returns += match->balls[0].hitter == side; match->balls[0].hold.stage != HOLD_NONE;) {
            const double from = match->players[side].position.y;
            game_play(game, TICK);
            assert_true(match->players[side].position.y != from || fabs(from - 450) == 370);
            assert_true(match->balls[0].position.x == place.x &&
                        match->balls[0].position.y == place.y);
        }
    }
    assert_int_equal(returns, 8);
}

typedef struct {
    AimLine line;
    int next; /* the first of its points that the ball has not passed */
} Follower;

static void follow(void *context, const Event *event) {
    Follower *follower = context;
    if (event->type != EVENT_LEG || vec2_length(event->leg->start.velocity) == 0)
        return;
    const Box leg = box_segment(event->leg->start.position, event->leg->end.position);
    while (follower->next < follower->line.count &&
           box_gap(&leg, follower->line.points[follower->next]).distance < 1e-6)
        follower->next++;
}

static int follow_lines(Game *game, int shots) {
    static Follower follower;
    int bends = 0;
    follower.line.count = 0;
    session_add_observer(&game->session, (Observer){follow, &follower});
    for (int shot = 0; shot < shots; shot++) {
        while (!hold_is_locked(game->session.match.balls[0].hold.stage))
            game_play_until(game, EVENT_LOCK, 30);
        follower = (Follower){.line = line_of(game, 0)};
        /* The last point is on a paddle's line, and a paddle that moves may meet the ball before
           that. */
        follower.line.count -= follower.line.arrives;
        game_play(game, follower.line.seconds + TICK);
        assert_int_equal(follower.next, follower.line.count);
        bends += follower.line.count - 1;
    }
    return bends;
}

static void the_ball_passes_through_every_point_of_the_aim_line_in_every_arena(void **state) {
    (void)state;
    static const char *const games[] = {"--rules smash", "-s 3000", "-s 1e9"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        int bends = 0;
        for (const char *const *name = arena_names(); *name; name++) {
            Game *game = start(NULL, "--arena %s %s --p1 hard --p2 hard --pickups none --points 0",
                               *name, games[i]);
            if (!game->invocation.arena.mode->jumps)
                bends += follow_lines(game, 12);
        }
        assert_true(bends > 50);
    }
}

static void a_ball_that_splits_off_has_a_line_and_a_warning_of_its_own(void **state) {
    (void)state;
    Game *game = start("", "-s 1e9 --pickups split");
    Match *match = &game->session.match;
    game_play_until(game, EVENT_LOCK, 2);
    match->players[match->receiver].effects[PICKUP_SPLIT].uses = 1;
    game_play(game, 0.1);
    assert_int_equal(match_ball_count(match), 1); /* the ball is heading for the catcher */
    match->players[1 - match->receiver].effects[PICKUP_SPLIT].uses = 1;
    game_play(game, TICK);
    const AimLine first = line_of(game, 0);
    const AimLine second = line_of(game, 1);
    assert_true(first.arrives && second.arrives);
    assert_near(second.seconds - first.seconds, DEFAULT_WARNING, 3 * TICK);

    game = start(NULL, "-s 1e9 --arena party --p1 hard --p2 normal --points 0 --rules smash");
    int crowded = 0;
    for (; game->session.match.time < 150; game_play(game, 0.1))
        crowded += match_ball_count(&game->session.match) > 1;
    assert_true(crowded > 0 && game->session.match.stats.smashes > 0);
    assert_int_equal(game->session.match.stats.stalls, 0);
}

static void a_ball_that_rebounds_from_behind_a_paddle_waits_there(void **state) {
    (void)state;
    Game *game = start("wall 10 0 10 900\nwall 1590 0 1590 900", "-s 1e9 --paddle-size 20");
    const MatchBall *ball = &game->session.match.balls[0];
    game_play_until(game, EVENT_LOCK, 2);
    for (int shot = 0; shot < 4; shot++) {
        game_play_until(game, EVENT_LOCK, 2);
        assert_near(fabs(ball->position.x - 800), 780, 1e-6);
        assert_near(ball->hold.speed, 1e9, 1e-3);
        assert_near(line_of(game, 0).seconds, DEFAULT_WARNING, 3 * TICK);
    }
}

static void a_shot_that_a_piece_sends_back_waits_there_with_a_serves_warning(void **state) {
    (void)state;
    for (int i = 0; i < SPEED_COUNT; i++) {
        Game *game = start("wall 900 0 900 900", "-s %g --paddle-size 899 --speedup 0", SPEEDS[i]);
        const Match *match = &game->session.match;
        const MatchBall *ball = &match->balls[0];
        for (int shot = 0; shot < 12; shot++) {
            do
                game_play_until(game, EVENT_LOCK, 5);
            while (ball->hitter == NOBODY || ball->position.x < 800);
            assert_near(ball->position.x, 890, 1e-6);
            const AimLine line = line_of(game, 0);
            assert_true(line.arrives && line.seconds > DEFAULT_WARNING - 3 * TICK);
        }
        assert_int_equal(match->stats.rally, 12);
    }
}

static void crossed_sails_stay_square_when_a_ball_waits_on_one(void **state) {
    (void)state;
    Game *game = start(NULL, "--arena windmill -s 1e9 --p1 hard --p2 hard --points 0");
    const double *angles = game->session.match.spinner_angles;
    game_play(game, 60);
    assert_true(fabs(sin(angles[0] - angles[2])) > 1e-3); /* one mill has been held up */
    assert_near(cos(angles[0] - angles[1]), 0, 1e-9);
    assert_near(cos(angles[2] - angles[3]), 0, 1e-9);
}

static void a_let_never_cuts_a_wait_short_and_soon_frees_a_trapped_ball(void **state) {
    (void)state;
    Game *game = start("", "-s 1e9 --warning 10");
    game_play_until(game, EVENT_LAUNCH, 12);
    assert_int_equal(game->session.match.stats.lets, 0);

    game = start("wall 300 0 300 900\nwall 1300 0 1300 900", "-s 1e6");
    game_play_until(game, EVENT_LOCK, 2);
    assert_false(line_of(game, 0).arrives);
    game_play_until(game, EVENT_LAUNCH, 1);
    game_play_until(game, EVENT_LET, 0.15);
}

/* Sees the end of the aim line a quarter of a second late, and goes there. */
typedef struct {
    const Arena *arena;
    double ends[TICK_RATE / 4];
    double end;
} LatePlayer;

static Input play_late(void *context, const Match *match, int side) {
    LatePlayer *player = context;
    const BallHold *hold = &match->balls[0].hold;
    if (hold->stage == HOLD_WAITING && hold->length - hold->left < 1.5 * TICK) {
        AimLine lines[BALL_LIMIT];
        aim_lines_find(lines, match, player->arena);
        const Vec2 end = lines[0].points[lines[0].count - 1];
        player->end = side_at(end.x) == side ? end.y : player->end;
    }
    double *seen = &player->ends[match->ticks % (TICK_RATE / 4)];
    const Input input = player_steer(match, &PONG_MODE, side, *seen);
    *seen = player->end;
    return input;
}

/* How many of three matches p1 wins. tests/platform/balance.py plays long series. */
static int wins(const char *players, bool is_late) {
    static Session session;
    MatchSetup setup = start("", "-s 1e9 --points 7 %s", players)->session.setup;
    int won = 0;
    for (setup.seed = 1; setup.seed <= 3; setup.seed++) {
        LatePlayer late = {.arena = setup.arena, .end = 450};
        session_init(&session, &setup);
        if (is_late)
            session_set_controller(&session, 0, (Controller){play_late, &late});
        while (session.match.phase != PHASE_OVER && session.match.time < 600)
            session_step(&session);
        won += session.match.winner == 0;
        if (is_late || setup.who[1] != PLAYER_HUMAN) /* it takes rallies to win */
            assert_true(session.match.stats.paddle_hits >= 14);
    }
    return won;
}

static void the_better_player_wins_at_the_top_speed(void **state) {
    (void)state;
    assert_int_equal(wins("--p1 hard --p2 normal", false), 3);
    assert_int_equal(wins("--p1 normal --p2 easy", false), 3);
    assert_int_equal(wins("--p1 easy --p2 human", false), 3);
    assert_int_equal(wins("--p1 human --p2 easy", true), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_waits_in_the_usual_game_or_in_a_physics_test),
        cmocka_unit_test(each_shot_arrives_after_its_warning_and_at_its_real_speed),
        cmocka_unit_test(a_paddle_slides_freely_past_the_ball_that_it_hit),
        cmocka_unit_test(the_ball_passes_through_every_point_of_the_aim_line_in_every_arena),
        cmocka_unit_test(a_ball_that_splits_off_has_a_line_and_a_warning_of_its_own),
        cmocka_unit_test(a_ball_that_rebounds_from_behind_a_paddle_waits_there),
        cmocka_unit_test(a_shot_that_a_piece_sends_back_waits_there_with_a_serves_warning),
        cmocka_unit_test(crossed_sails_stay_square_when_a_ball_waits_on_one),
        cmocka_unit_test(a_let_never_cuts_a_wait_short_and_soon_frees_a_trapped_ball),
        cmocka_unit_test(the_better_player_wins_at_the_top_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
