/* The Tour's stages, played through a controller as a person would play them. */
#include "config/arena/file.h"
#include "finish.h"
#include "game/practice.h"
#include "game/tour.h"
#include "support/game.h"
#include "support/test.h"

#include <string.h>

enum { TRIES = 12, TEACHING_STAGES = 6 };

/* What can be seen of the opponent's play. */
typedef struct {
    int shots, banked, level;
    bool on_its_way;   /* its last shot has yet to meet anything */
    double off_middle; /* summed over the person's returns */
    int waits;
} Habits;

static Arena arena;
static Session session;
static Scorecard card;
static Habits habits;

static Input read_stand_in(void *context, const Match *match, int side) {
    (void)side;
    return bot_input(context, match, &arena);
}

static void watch_habits(void *context, const Event *event) {
    (void)context;
    const Leg *leg = event->leg;
    if (event->type != EVENT_LEG || !leg->hit)
        return;
    habits.banked += habits.on_its_way && leg->hit->group == GROUP_SOLID;
    habits.on_its_way = leg->aimed && leg->hit->id == ID_PLAYER + TOUR_OPPONENT;
    if (habits.on_its_way) {
        habits.shots++;
        habits.level += fabs(leg->end.velocity.y) < 0.4 * fabs(leg->end.velocity.x);
    } else if (leg->aimed) {
        habits.waits++;
        habits.off_middle +=
            fabs(event->match->players[TOUR_OPPONENT].position.y - COURT_HEIGHT / 2);
    }
}

static MatchSetup stage_setup(int stage) {
    Error error;
    if (!arena_load(tour_stage(stage)->arena, &arena, &error))
        fail_msg("%s", error.text);
    return tour_setup(stage, &arena, 0);
}

/* The person is played by a bot outside the session, which can only give it input. */
static const Match *play(MatchSetup setup, const BotSkill *person, int seed) {
    static Bot stand_in;
    setup.seed = (uint64_t)seed;
    session_init(&session, &setup);
    bot_init(&stand_in, PLAYER_NORMAL, person, TOUR_HUMAN, &session.match, &arena, setup.seed);
    session_set_controller(&session, TOUR_HUMAN, (Controller){read_stand_in, &stand_in});
    card = (Scorecard){0};
    session_add_observer(&session, scorecard_observer(&card));
    session_add_observer(&session, (Observer){watch_habits, NULL});
    while (session.match.phase != PHASE_OVER && session.match.time < 900)
        session_step(&session);
    assert_int_equal(session.match.phase, PHASE_OVER);
    return &session.match;
}

static int with_stars[STAGE_STARS + 1]; /* how many of wins_of's matches earned each number */

static int wins_of(int stage, const BotSkill *person) {
    const MatchSetup setup = stage_setup(stage);
    int wins = 0;
    double seconds = 0;
    memset(with_stars, 0, sizeof with_stars);
    for (int seed = 1; seed <= TRIES; seed++) {
        const Match *match = play(setup, person, seed);
        assert_int_equal(match->rules.rule_set, tour_stage(stage)->rule_set);
        wins += match->winner == TOUR_HUMAN;
        with_stars[tour_stars(stage, match, &card)]++;
        seconds += match->time / TRIES;
    }
    print_message("%s is beaten in %d of %d, in %.0f s; %d with two stars and %d with three\n",
                  tour_stage(stage)->opponent, wins, TRIES, seconds, with_stars[2], with_stars[3]);
    assert_between(seconds, 10, 240);
    return wins;
}

static void every_stage_is_short_and_can_be_won(void **state) {
    (void)state;
    for (int stage = 0; stage < TOUR_STAGES - 1; stage++)
        assert_in_range(
            wins_of(stage, bot_skill(stage < TEACHING_STAGES ? PLAYER_EASY : PLAYER_HARD)),
            TRIES / 3, TRIES);
    /* Only a player as skilled as the last opponent can win the last stage. */
    assert_in_range(wins_of(TOUR_STAGES - 1, &tour_stage(TOUR_STAGES - 1)->skill), TRIES / 4,
                    TRIES);
}

/* Each stage's star rules are within the reach of a player who is better than its opponent. */
static void every_stage_can_give_three_stars(void **state) {
    static const BotSkill master = {8, 6, 0.95, 0.005, STYLE_PLAIN, true};
    (void)state;
    for (int stage = 0; stage < TOUR_STAGES; stage++) {
        const MatchSetup setup = stage_setup(stage);
        const BotSkill *person = stage < TEACHING_STAGES ? bot_skill(PLAYER_NORMAL) : &master;
        int seed = 1;
        while (tour_stars(stage, play(setup, person, seed), &card) < STAGE_STARS && seed <= TRIES)
            seed++;
        print_message("%s gives three stars at try %d\n", tour_stage(stage)->opponent, seed);
        assert_in_range(seed, 1, TRIES);
    }
}

static void stars_need_a_win_then_the_feat_then_few_points_lost(void **state) {
    enum { DICE = 4 }; /* three pickups, and at most one point lost */
    static const struct {
        int winner, pickups, conceded, stars;
    } cases[] = {{NOBODY, 9, 0, 0},
                 {TOUR_OPPONENT, 9, 5, 0},
                 {TOUR_HUMAN, 2, 0, 1},
                 {TOUR_HUMAN, 3, 2, 2},
                 {TOUR_HUMAN, 3, 1, 3}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Match match = {.winner = cases[i].winner, .score = {5, cases[i].conceded}};
        card = (Scorecard){.pickups = {cases[i].pickups, 9}};
        assert_int_equal(tour_stars(DICE, &match, &card), cases[i].stars);
    }
}

/* A level ball that reaches the person's paddle after a second, and one swing. */
static Practice practise(double swing_at, double y) {
    Practice practice = {.swing_seconds = SWING_SECONDS};
    arena_init(&arena, mode_at(MODE_PONG));
    MatchSetup setup = practice_setup(&arena, 1);
    ScriptCue swing = {lround(swing_at * TICK_RATE), .input.action = true};
    const Script script = {&swing, 1, {true, false}};
    const double paddle = PADDLE_INSET + PADDLE_RADIUS + BALL_RADIUS;
    setup.script = &script;
    setup.has_ball = true;
    setup.balls[0] = (BallLaunch){{paddle + setup.rules.serve_speed, y}, {-1, 0}};
    session_init(&session, &setup);
    session_add_observer(&session, practice_observer(&practice));
    while (session.match.time < 2)
        session_step(&session);
    return practice;
}

static void practice_says_caught_exactly_when_the_rules_do_and_else_early_or_late(void **state) {
    (void)state;
    for (int tick = 96; tick < 360; tick++) {
        const double at = tick * TICK;
        const Practice practice = practise(at, COURT_HEIGHT / 2);
        assert_int_equal(practice.verdict, session.match.stats.smashes > 0 ? VERDICT_CAUGHT
                                           : at < 0.95                     ? VERDICT_EARLY
                                                                           : VERDICT_LATE);
        assert_near(practice.lateness, at - (1 - SWING_SECONDS / 2), 1.5 * TICK);
    }
    assert_int_equal(practise(0.93, COURT_HEIGHT / 2).catches, 1);
    assert_int_equal(practise(0.1, COURT_HEIGHT / 2).verdict, VERDICT_NO_SWING);
    assert_int_equal(practise(1.8, COURT_HEIGHT / 2).verdict, VERDICT_NO_SWING);
    assert_int_equal(practise(0.93, 100).verdict, VERDICT_MISSED);
}

static void a_beginner_wins_the_first_stage_and_not_the_last(void **state) {
    (void)state;
    assert_in_range(wins_of(0, bot_skill(PLAYER_EASY)), TRIES * 2 / 3, TRIES);
    assert_int_equal(wins_of(TOUR_STAGES - 1, bot_skill(PLAYER_EASY)), 0);
}

static void no_stage_is_won_by_standing_still(void **state) {
    (void)state;
    for (int stage = 0; stage < TOUR_STAGES; stage++) {
        MatchSetup setup = stage_setup(stage);
        int wins = 0;
        for (setup.seed = 1; setup.seed <= TRIES; setup.seed++)
            wins += finish_match(&setup)->winner == TOUR_HUMAN;
        assert_in_range(wins, 0, 1);
    }
}

static void the_last_opponent_beats_hard(void **state) {
    (void)state;
    MatchSetup setup = stage_setup(TOUR_STAGES - 1);
    int wins = 0;
    setup.who[TOUR_HUMAN] = PLAYER_HARD;
    for (setup.seed = 1; setup.seed <= 40; setup.seed++)
        wins += finish_match(&setup)->winner == TOUR_OPPONENT;
    print_message("it wins %d of 40\n", wins);
    assert_in_range(wins, 28, 40);
}

/* The habits of the first opponent with this style, on an empty court so that only style
   differs. */
static Habits habits_of(BotStyle style) {
    int stage = 0;
    while (tour_stage(stage)->skill.style != style)
        stage++;
    MatchSetup setup = stage_setup(0);
    setup.skills[TOUR_OPPONENT] = &tour_stage(stage)->skill;
    habits = (Habits){0};
    for (int seed = 1; seed <= TRIES; seed++)
        play(setup, bot_skill(PLAYER_NORMAL), seed);
    print_message("style %d: of %d shots, %d level and %d banked; waits %.0f off the middle\n",
                  style, habits.shots, habits.level, habits.banked,
                  habits.off_middle / habits.waits);
    return habits;
}

static void the_styles_differ_in_ways_that_show(void **state) {
    (void)state;
    const Habits wall = habits_of(STYLE_WALL);
    const Habits banker = habits_of(STYLE_BANK_SHOTS);
    const Habits gambler = habits_of(STYLE_GAMBLER);
    assert_between((double)wall.level / wall.shots, 0.75, 1);
    assert_between((double)wall.banked / wall.shots, 0, 0.35);
    assert_between((double)banker.banked / banker.shots, 0.8, 1);
    assert_between(gambler.off_middle / gambler.waits, 200, 450);
    assert_between(banker.off_middle / banker.waits, 0, 50);
}

static void the_endless_ball_gets_faster_until_the_person_misses(void **state) {
    (void)state;
    const MatchSetup setup = stage_setup(STAGE_ENDLESS);
    int64_t returns[PLAYER_KIND_COUNT] = {0};
    for (PlayerKind level = PLAYER_EASY; level <= PLAYER_HARD; level++) {
        for (int seed = 1; seed <= TRIES; seed++) {
            const Match *match = play(setup, bot_skill(level), seed);
            double speed = setup.rules.serve_speed;
            for (int hit = 0; hit < match->stats.rally; hit++)
                speed *= 1 + setup.rules.speedup;
            assert_int_equal(match->winner, TOUR_OPPONENT);
            assert_int_equal(match->stats.lets, 0);
            assert_near(match->balls[0].base_speed, speed, 1e-6);
            returns[level] += card.returns[TOUR_HUMAN];
        }
    }
    print_message("returns a run: easy %d, hard %d\n", (int)returns[PLAYER_EASY] / TRIES,
                  (int)returns[PLAYER_HARD] / TRIES);
    assert_true(returns[PLAYER_HARD] > 2 * returns[PLAYER_EASY]);
}

static void a_scorecard_has_the_latest_points_and_the_speed_that_came(void **state) {
    (void)state;
    Game *game = game_start("--ball 800,450,-1,0 --points 0 --speedup 10", NULL, NULL);
    card = (Scorecard){0};
    session_add_observer(&game->session, scorecard_observer(&card));
    game_play(game, 3); /* one return each */
    assert_near(card.fastest_return[0], 800, 1e-9);
    assert_near(card.fastest_return[1], 880, 1e-9);
    game_hold(game, 0, (Input){.y = INPUT_FULL});
    game_play_until(game, EVENT_GOAL, 5);
    assert_int_equal(card.count, 1);
    assert_int_equal(card.points[0].winner, 1);
    assert_int_equal(card.points[0].rally, 2);
    for (int point = 0; point < SCORECARD_POINTS; point++)
        game_play_until(game, EVENT_GOAL, 60);
    assert_int_equal(card.count, SCORECARD_POINTS);
    assert_int_equal(card.points[SCORECARD_POINTS - 1].rally, game->session.match.stats.rally);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_is_short_and_can_be_won),
        cmocka_unit_test(every_stage_can_give_three_stars),
        cmocka_unit_test(stars_need_a_win_then_the_feat_then_few_points_lost),
        cmocka_unit_test(practice_says_caught_exactly_when_the_rules_do_and_else_early_or_late),
        cmocka_unit_test(a_beginner_wins_the_first_stage_and_not_the_last),
        cmocka_unit_test(no_stage_is_won_by_standing_still),
        cmocka_unit_test(the_last_opponent_beats_hard),
        cmocka_unit_test(the_styles_differ_in_ways_that_show),
        cmocka_unit_test(the_endless_ball_gets_faster_until_the_person_misses),
        cmocka_unit_test(a_scorecard_has_the_latest_points_and_the_speed_that_came),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
