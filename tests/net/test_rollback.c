/* Matches on a bad link, against the same inputs played offline: net_rollback [MATCHES [SEED]] */
#include "config/arena/file.h"
#include "support/duel.h"
#include "support/scenario.h"
#include "support/test.h"

#include <stdlib.h>

static Duel duel;
static Game game;
static DuelEnd *const host = &duel.ends[HOST];
static DuelEnd *const guest = &duel.ends[GUEST];
static long matches = 40, first_seed = 1;

static void set_up(const char *flags, Weather weather) {
    if (!game_init(&game, flags, NULL, NULL))
        fail_msg("%s", game.error.text);
    duel_open(&duel, &game, weather, 1);
}

static Log play_out(double seconds) {
    duel_start(&duel);
    duel_run_until(&duel, PEER_OVER, seconds);
    return duel_check(&duel);
}

static Input mash(void *context, const Match *match, int side) {
    const uint64_t seed = *(const uint64_t *)context;
    Random random = random_stream(seed + (uint64_t)side, (uint64_t)match->ticks / (1 + seed % 40));
    Input input = {.x = input_axis(random_between(&random, -2, 2))};
    input.y = input_axis(random_between(&random, -2, 2));
    input.action = random_below(&random, 2);
    return input;
}

/* Even seeds take the next built-in arena and rule set, and odd seeds get a random scenario. */
static void make_up_match(uint64_t seed) {
    static Scenario scenario;
    uint64_t arenas = 1;
    while (arena_names()[arenas])
        arenas++;
    if (seed % 2 == 0) {
        char flags[256];
        (void)snprintf(flags, sizeof flags,
                       "--arena %s --rules %s --seed %d --p1 hard --p2 easy --points 2 -s %s%s",
                       arena_names()[seed / 2 % arenas],
                       option_at(OPTION_RULES)->choices[seed / 2 / arenas % RULES_COUNT], (int)seed,
                       seed % 8 == 2 ? "1e9 --warning 0.8" : "1400",
                       seed % 3 ? "" : " --pickups grow,split,blaster");
        assert_true(game_init(&game, flags, NULL, NULL));
    } else {
        scenario_start(&scenario, &game, seed);
    }
    /* Limit the match's length to what is quick to play offline. */
    const Match *match = &game.session.match;
    while (match->time < (seed % 2 ? 3 : 12) && match->stats.bounces < 300)
        game_tick(&game);
    options_set_number(&game.invocation.options, OPTION_SECONDS, match->time);
}

static void play_in_any_weather(uint64_t seed) {
    Random random = random_stream(seed, 17);
    Weather weather = {.delay = random_between(&random, 0, 0.2)};
    weather.jitter = random_between(&random, 0, 0.1);
    weather.loss = random_between(&random, -0.1, 0.3);
    make_up_match(seed);
    duel_open(&duel, &game, weather, seed);
    for (DuelEnd *end = host; end <= guest; end++) {
        end->period = 1 / random_between(&random, 20, 150);
        end->work_limit = random_below(&random, 4) ? 0 : 30 + random_below(&random, 100);
        if (random_below(&random, 3) == 0)
            end->person = (Controller){mash, &seed};
    }
    duel_start(&duel);
    while (!host->peer.rollback.sync.is_agreed || !guest->peer.rollback.sync.is_agreed) {
        Peer *either = &duel.ends[random_below(&random, SIDES)].peer;
        (random_below(&random, 20) == 0 ? peer_pause : peer_resume)(either);
        duel.net.weather.is_dark = random_below(&random, 12) == 0;
        duel_run(&duel, random_between(&random, 0, duel.net.weather.is_dark ? 2.5 : 0.6));
        if (either->state == PEER_ENDED || duel.now > 900)
            fail_msg("it did not finish. %s", either->error.text);
    }
    duel_check(&duel);
}

static int name_seed(void **state) {
    if (matches > 0)
        print_error("That was seed %ld\n", first_seed);
    (void)state;
    return 0;
}

static void any_match_in_any_weather_is_the_offline_match(void **state) {
    int64_t rollbacks = 0;
    const long count = matches;
    (void)state;
    for (; matches > 0; matches--, first_seed++) {
        play_in_any_weather((uint64_t)first_seed);
        rollbacks += host->peer.rollback.rollbacks + guest->peer.rollback.rollbacks;
    }
    print_message("%ld matches, %.0f rollbacks\n", count, (double)rollbacks);
    assert_true(rollbacks > 10 * count);
}

/* A paddle ignores x, so this makes every guess wrong, and yet every prediction right. */
static Input jiggle(void *context, const Match *match, int side) {
    Input input = bot_input(context, match, &game.invocation.arena);
    (void)side;
    input.x = (int8_t)(match->ticks % 100);
    return input;
}

static Input stand_and_jiggle(void *context, const Match *match, int side) {
    (void)context;
    return (Input){.x = (int8_t)((match->ticks + side) % 100), .action = match->ticks > 0};
}

static void rolling_back_on_every_tick_tells_each_effect_once(void **state) {
    (void)state;
    set_up("--arena rampart --pickups grow,split,blaster --paddle-size 600 -s 1500 --seconds 10",
           (Weather){.delay = 0.05});
    for (DuelEnd *end = host; end <= guest; end++) {
        end->period = TICK;
        end->person = (Controller){stand_and_jiggle, NULL};
    }
    duel_start(&duel);
    while (host->peer.state != PEER_OVER || guest->peer.state != PEER_OVER) {
        /* So that each input has a message of its own. */
        host->peer.must_send = guest->peer.must_send = true;
        duel_frame(&duel);
        assert_true(duel.now < 20);
    }
    const Log truth = duel_check(&duel);
    assert_true(truth.bounces > 10 && truth.counts[EVENT_BREAK] > 0);
    for (const DuelEnd *end = host; end <= guest; end++) {
        assert_true(end->peer.rollback.rollbacks > 9.5 * TICK_RATE);
        assert_int_equal(end->effects.bounces, truth.bounces);
        assert_memory_equal(end->effects.counts, truth.counts, sizeof truth.counts);
    }
}

static void a_hit_that_moves_is_heard_once_and_none_is_missed(void **state) {
    static Bot bots[SIDES];
    (void)state;
    set_up("--points 0 -s 2500 --paddle-speed 4000 --seconds 60", (Weather){0.1, 0.05, 0.1, false});
    for (int side = 0; side < SIDES; side++) {
        bot_init(&bots[side], PLAYER_HARD, bot_skill(PLAYER_HARD), side, &game.session.match,
                 &game.invocation.arena, 1);
        duel.ends[side].person = (Controller){jiggle, &bots[side]};
    }
    const Log truth = play_out(70);
    assert_true(truth.bounces > 50 && truth.counts[EVENT_GOAL] > 2);
    for (const DuelEnd *end = host; end <= guest; end++) {
        assert_true(end->effects.echoes <= truth.echoes);
        assert_true(end->effects.bounces >= truth.bounces);
    }
}

static void count_bounces(void *context, const Event *event) {
    *(int *)context += event->type == EVENT_LEG && event->leg->hit;
}

static void send_bounce(Observer observer, int solid, int64_t tick) {
    const Leg leg = {.hit = &(Hit){.id = solid}};
    observer.notify(
        observer.context,
        &(Event){.type = EVENT_LEG, .leg = &leg, .tick = tick, .match_time = (double)tick * TICK});
}

static void a_second_hit_that_a_rollback_finds_is_not_an_echo(void **state) {
    int heard = 0;
    EffectDedup dedup = {.listener = {count_bounces, &heard}};
    (void)state;
    send_bounce(dedup_predicted(&dedup), ID_PLAYER, 100);
    for (int rollback = 0; rollback < 2; rollback++) {
        dedup_undo(&dedup, 90);
        send_bounce(dedup_replayed(&dedup), ID_PLAYER, 100);
        send_bounce(dedup_replayed(&dedup), ID_PLAYER, 105);
        assert_int_equal(heard, 1);
    }
    send_bounce(dedup_replayed(&dedup), ID_EDGE, 110);
    send_bounce(dedup_replayed(&dedup), ID_PLAYER, 115);
    assert_int_equal(heard, 3);
}

static int64_t predicted_goals;

static void count_goals(void *context, const Event *event) {
    (void)context;
    predicted_goals += event->type == EVENT_GOAL;
}

static void a_save_at_the_last_moment_is_never_shown_as_a_goal(void **state) {
    (void)state;
    assert_true(game_init(&game, "--ball 400,700,1,0 -s 2000 --paddle-speed 9000 --seconds 1", NULL,
                          "0.53 p2 down\n0.555 p2 none\n"));
    duel_open(&duel, &game, (Weather){.delay = 0.2}, 1);
    duel_start(&duel);
    session_add_observer(&host->peer.rollback.predicted, (Observer){count_goals, NULL});
    duel_run_until(&duel, PEER_OVER, 3);
    const Log truth = duel_check(&duel);
    assert_int_equal(predicted_goals, 1);
    assert_int_equal(truth.counts[EVENT_GOAL], 0);
    assert_int_equal(host->points_shown, 0);
    assert_true(truth.bounces > 0);
    assert_int_equal(host->effects.bounces, truth.bounces); /* some are late, but none is lost */
}

static Input hold(void *context, const Match *match, int side) {
    (void)match, (void)side;
    return (Input){.y = input_axis(*(const double *)context)};
}

static void your_paddle_answers_in_the_next_frame_at_any_round_trip(void **state) {
    static const double round_trips[] = {0, 0.08, 0.2, 0.5, 1, 2};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(round_trips); i++) {
        double way = 0;
        set_up("--points 0", (Weather){.delay = round_trips[i] / 2});
        guest->person = (Controller){hold, &way};
        duel_start(&duel);
        duel_run(&duel, 4);
        for (int press = 0; press < 100; press++) {
            const double y = guest->shown.players[GUEST].position.y;
            way = press % 2 ? 1 : -1;
            duel_run(&duel, 0.99 / 60);
            assert_true((guest->shown.players[GUEST].position.y - y) * way > 0);
            way = 0;
            duel_run(&duel, 1.99 / 60);
        }
    }
}

static int64_t lead(void) {
    return host->shown.ticks - guest->shown.ticks;
}

static void the_end_that_is_ahead_slows_and_nobody_waits(void **state) {
    (void)state;
    set_up("--points 0 --p1 hard --p2 hard", (Weather){0.04, 0.005, 0.02, false});
    duel_start(&duel);
    duel_run(&duel, 2);
    assert_between((double)lead(), -8, 8);
    guest->is_hidden = true;
    for (int frame = 0; frame < 0.2 * 60 * SIDES; frame++) /* by the clock, rounding may add one */
        duel_frame(&duel);
    guest->is_hidden = false;
    assert_true(lead() > 40);
    duel_run(&duel, 5);
    assert_between((double)lead(), -8, 8);
    const int64_t ticks = guest->shown.ticks;
    duel_run(&duel, 10);
    assert_between((double)(guest->shown.ticks - ticks), 9.9 * TICK_RATE, 10.05 * TICK_RATE);
    assert_near(host->peer.rollback.longest_wait + guest->peer.rollback.longest_wait, 0, 0);
}

static void an_end_that_cannot_keep_up_slows_both(void **state) {
    (void)state;
    set_up("--p1 patrol --p2 hard --seconds 3", (Weather){.delay = 0.05});
    guest->work_limit = 2;
    duel_start(&duel);
    while (guest->peer.state != PEER_OVER) {
        duel_frame(&duel);
        assert_true(guest->work <= 3 && lead() <= PREDICTION_WINDOW + 2 && duel.now < 60);
    }
    assert_true(duel.now > 10);
    duel_run_until(&duel, PEER_OVER, 1);
    duel_check(&duel);
}

static void matches_that_differ_stop_both_ends(void **state) {
    static const char *const runs[] = {"--points 0", "--seconds 1.7"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        set_up(runs[i], (Weather){.delay = 0.05});
        duel_start(&duel);
        duel_run(&duel, 1.3);
        guest->session.match.players[0].position.y += 1e-9;
        duel_run_until(&duel, PEER_ENDED, 1.1);
        for (const DuelEnd *end = host; end <= guest; end++)
            assert_contains(end->peer.error.text, "no longer agree");
    }
}

int main(int argc, char *argv[]) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(any_match_in_any_weather_is_the_offline_match, name_seed),
        cmocka_unit_test(rolling_back_on_every_tick_tells_each_effect_once),
        cmocka_unit_test(a_second_hit_that_a_rollback_finds_is_not_an_echo),
        cmocka_unit_test(a_hit_that_moves_is_heard_once_and_none_is_missed),
        cmocka_unit_test(a_save_at_the_last_moment_is_never_shown_as_a_goal),
        cmocka_unit_test(your_paddle_answers_in_the_next_frame_at_any_round_trip),
        cmocka_unit_test(the_end_that_is_ahead_slows_and_nobody_waits),
        cmocka_unit_test(an_end_that_cannot_keep_up_slows_both),
        cmocka_unit_test(matches_that_differ_stop_both_ends),
    };
    matches = argc > 1 ? strtol(argv[1], NULL, 10) : matches;
    first_seed = argc > 2 ? strtol(argv[2], NULL, 10) : first_seed;
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    duel_close(&duel);
    return failures;
}
