/* The assists as a player meets them: in Settings, in play, in the records and online. */
#include "rig_online.h"
#include "screen_tour.h"

#include "config/languages.h"

const char RIG_NAME[] = "assists";

static const char RECORDS[] = "txt.records";

static const Records *records(void) {
    return &rig_app()->current.progress.records;
}

static double ball_radius(void) {
    return rig_app()->current.playback.arena.ball_radius;
}

static uint64_t hash_after(const char *flags, int *frames) {
    App *app = rig_open(flags);
    for (*frames = 0; !current_run_is_over(&app->current); ++*frames)
        frame_advance(app, 0.05);
    return match_hash(rig_match());
}

static void slower_time_plays_the_same_match_in_more_frames(void **state) {
#define MATCH "--play --seed 3 --seconds 4 --p1 hard --p2 easy --rules smash"
    int usual = 0;
    int slow = 0;
    (void)state;
    assert_int_equal(hash_after(MATCH, &usual), hash_after(MATCH " --game-speed 50", &slow));
    assert_between(usual, 80, 82);
    assert_between(slow, 160, 162);
}

static void a_pause_changes_the_speed_at_once_and_the_rest_from_the_next_match(void **state) {
    (void)state;
    rig_open("--play --rules smash -s 1");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Settings");
    rig_choose("Assists");
    rig_select("Game speed");
    for (int i = 0; i < 7; i++)
        rig_tap(SDL_SCANCODE_LEFT);
    rig_press("Ball size", 1);
    rig_use_touch(true);
    rig_press("Right: swing", 1);
    rig_press("High contrast", 1);
    assert_contains(rig_read("txt"),
                    "game-speed = 50\nball-size = 125\nwide-swing = p2\nhigh-contrast = on");
    rig_press("Back", 0);
    rig_press("Back", 0);
    const int64_t ticks = rig_match()->ticks;
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_N);
    assert_int_equal(rig_match()->ticks, ticks + 1);
    navigator_act(&rig_app()->navigator, action_of(ACTION_RESUME));
    rig_run(2);
    const double time = rig_match()->time;
    rig_run(1);
    assert_near(rig_match()->time - time, 0.5, TICK);
    assert_true(ball_radius() == 10 && rig_match()->rules.wide_swing == 0);
    rig_open("--default-rules --rules smash");
    assert_near(rig_title()->demo.arena.ball_radius, 10, 0);
    rig_choose("Play");
    assert_true(ball_radius() == 12.5 && rig_match()->rules.wide_swing == player_bit(1));
    assert_true(rig_shows("Ball size 125%") && rig_shows("Wider swing: Right"));
}

static void win_stage(const char *flags, int stage) {
    App *app = rig_open(flags);
    navigator_act(&app->navigator, action_with(ACTION_END_PRACTICE, stage));
    rig_wait_out_briefing();
    rig_stand_in(PLAYER_HARD);
    rig_finish();
    assert_int_equal(rig_match()->winner, TOUR_HUMAN);
}

static void a_star_says_that_it_took_an_assist_until_it_is_won_without(void **state) {
    static const char *const assists[] = {"--game-speed 90", "--ball-size 150", "--wide-swing p1"};
    enum { ANVIL = 2 };
    char flags[100];
    (void)state;
    for (size_t i = 0; i < COUNT_OF(assists); i++) {
        rig_teardown(NULL);
        (void)snprintf(flags, sizeof flags, "--seed 1 %s", assists[i]);
        win_stage(flags, ANVIL);
        assert_true(rig_shows("Played with assists") && rig_shows("Hollow: with assists"));
        assert_contains(rig_read(RECORDS), "anvil-stars-assisted");
        assert_contains(rig_read(RECORDS), "longest-rally = 0\n");
    }
    rig_press("Tour", 0);
    assert_true(rig_shows("* (0)") && rig_shows("* With assists"));
    rig_close();
    rig_write(RECORDS, "version = 3\nanvil-stars-assisted = 1\n");
    win_stage("--seed 1 --high-contrast --wide-swing p2", ANVIL); /* neither of which helps */
    assert_true(rig_shows("Your best without assists") && !rig_shows("Hollow"));
    assert_null(SDL_strstr(rig_read(RECORDS), "assisted"));
}

static void a_moment_of_slower_time_marks_only_what_comes_after_it(void **state) {
    (void)state;
    App *app = rig_open("--seed 1");
    navigator_act(&app->navigator, action_with(ACTION_START_STAGE, STAGE_ENDLESS));
    rig_wait_out_briefing();
    app->current.playback.session.match.rules.paddle_size[TOUR_HUMAN] = COURT_HEIGHT; /* no miss */
    for (int returns = 2; returns <= 4; returns += 2) {
        while (current_endless_returns(&app->current) < returns && !current_is_over(&app->current))
            current_advance(&app->current, FRAME, &(FrameBudget){0});
        app->options->prefs.game_speed = 90;
        current_advance(&app->current, FRAME, &(FrameBudget){0});
        app->options->prefs.game_speed = 100;
    }
    assert_near(records()->best[RECORD_ENDLESS], 4, 0);
    assert_near(records()->assisted[RECORD_ENDLESS], 2, 0);
}

static void stepping_tick_by_tick_is_slower_time(void **state) {
    (void)state;
    App *app = rig_open("--play");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_wait_for_gate();
    assert_false(app->current.progress.is_assisted);
    rig_tap(SDL_SCANCODE_N);
    assert_true(app->current.progress.is_assisted);
}

static void a_guest_gets_a_wider_swing_in_the_lobby_and_time_is_not_slowed(void **state) {
    (void)state;
    App *app = rig_open_lobby(GUEST, "--rules smash --ball-size 150 -s 1");
    assert_true(rig_shows("Ball size 150%") && !rig_shows("Wider swing"));
    rig_choose("Ready");
    rig_press("Assists", 0);
    assert_false(app->online.peer.own.is_ready);
    rig_press("You: swing", 1);
    rig_press("Game speed", -1);
    rig_run(0.5);
    rig_press("Back", 0);
    assert_true(rig_shows("Wider swing: You") && rig_shows("time is not slowed"));
    rig_start_online();
    assert_int_equal(rig_network.session.match.rules.wide_swing, player_bit(GUEST));
    rig_run(0.5);
    const double time = rig_match()->time;
    rig_run(2);
    assert_near(rig_match()->time - time, 2, 0.05);
    assert_near(ball_radius(), 15, 0);
}

static void check_words_fit(const char *window, const char *language) {
    char flags[200];
    (void)snprintf(flags, sizeof flags,
                   "--window %s --language %s --ball-size 200 --game-speed 50 --wide-swing p1",
                   window, language);
    rig_write(
        RECORDS,
        "version = 3\nlongest-rally = 27\nlongest-rally-assisted = 140\nfastest-return = 12000\n"
        "fastest-return-assisted = 46656\nendless-run-assisted = 19\n"
        "joker-stars-assisted = 2\n");
    App *app = rig_open(flags);
    rig_choose("Tour");
    rig_select(tour_stage(7)->opponent);
    tour_check_texts(app);
    rig_choose(tour_stage(7)->opponent);
    tour_check_texts(app);
    rig_tap(SDL_SCANCODE_ESCAPE);
    tour_check_texts(app);
    SDL_strlcat(flags, " --arena party --rules smash -s 2000", sizeof flags);
    tour_check_texts(rig_open_lobby(HOST, flags));
}

static void all_that_is_said_of_them_fits_the_smallest_phone(void **state) {
    (void)state;
    for (int language = LANGUAGE_ENGLISH; LANGUAGE_CODES[language]; language++) {
        check_words_fit(PHONES[0].size, LANGUAGE_CODES[language]);
        check_words_fit(PHONES[1].size, LANGUAGE_CODES[language]);
    }
    tour_assert_no_faults();
}

static void the_title_shows_its_focus_after_the_text_has_been_enlarged(void **state) {
    (void)state;
    App *app = rig_open("--window 1280x720");
    app_draw(app);
    rig_choose("Settings");
    rig_choose("Assists");
    rig_select("Text size");
    for (int percent = 100; percent < 200; percent += 25)
        rig_tap(SDL_SCANCODE_RIGHT);
    for (int screens = 0; screens < 2; screens++) {
        rig_wait_for_gate();
        rig_tap(SDL_SCANCODE_ESCAPE);
    }
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_non_null(stack_column(&app->navigator.stack));
    assert_string_equal(rig_focus(), "Settings");
    assert_true(rig_shows("Settings"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(slower_time_plays_the_same_match_in_more_frames),
        rig_test(a_pause_changes_the_speed_at_once_and_the_rest_from_the_next_match),
        rig_test(a_star_says_that_it_took_an_assist_until_it_is_won_without),
        rig_test(a_moment_of_slower_time_marks_only_what_comes_after_it),
        rig_test(stepping_tick_by_tick_is_slower_time),
        rig_test(a_guest_gets_a_wider_swing_in_the_lobby_and_time_is_not_slowed),
        rig_test(all_that_is_said_of_them_fits_the_smallest_phone),
        rig_test(the_title_shows_its_focus_after_the_text_has_been_enlarged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
