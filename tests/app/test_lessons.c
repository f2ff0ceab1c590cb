/* What is explained during play, and that it is never in the way. */
#include "rig.h"

#include "view/draw/text.h"

#include <string.h>

const char RIG_NAME[] = "lessons";

static const char *const WINDOWS[] = {"1280x720", "1024x768", "320x568", "568x320"};

static App *open_window(const char *size, const char *flags) {
    char line[160];
    (void)snprintf(line, sizeof line, "--window %s %s", size, flags);
    return rig_open(line);
}

static const char *lesson_now(const App *app) {
    return lessons_current(&app->current.lessons, &DEFAULT_THEME).text;
}

static void play(App *app, double seconds) {
    current_advance(&app->current, seconds, &(FrameBudget){0});
}

static void each_kind_of_pickup_is_explained_once_from_when_it_appears(void **state) {
    double seconds[PICKUP_KINDS] = {0};
    (void)state;
    App *app = rig_open("--play --pickups grow,split,blaster --points 0 --paddle-size 900");
    while (rig_match()->time < 120) {
        play(app, 0.25);
        const PickupKind kind = rig_match()->pickup_kind;
        if (rig_match()->pickups[0].live && seconds[kind] == 0)
            assert_ptr_equal(lesson_now(app), pickup_at(kind)->lesson);
        for (int each = 0; each < PICKUP_KINDS; each++)
            seconds[each] += lesson_now(app) == pickup_at((PickupKind)each)->lesson ? 0.25 : 0;
    }
    for (int kind = 0; kind < PICKUP_KINDS; kind++)
        assert_near(seconds[kind], LESSON_SECONDS, 0.3);
    assert_int_equal(app->current.margins, MARGINS_FOR_HINTS_AND_LESSONS);
    current_restart(&app->current);
    assert_int_equal(app->current.margins, MARGINS_NONE);
}

static void a_lesson_that_was_cut_short_comes_again_and_bots_get_none(void **state) {
    (void)state;
    App *app = rig_open("--play --pickups grow --paddle-size 900");
    for (int match = 0; match < 2; match++) {
        assert_null(lesson_now(app));
        play(app, 3);
        assert_ptr_equal(lesson_now(app), pickup_at(PICKUP_GROW)->lesson);
        current_restart(&app->current);
    }
    current_start(&app->current, PLAYER_EASY, PLAYER_EASY);
    play(app, 3);
    assert_null(lesson_now(app));
    assert_int_equal(app->current.margins, MARGINS_NONE);
}

/* The score and what the court itself draws: numbers, the pickup that splits, and their labels. */
static bool belongs_on_court(const char *words) {
    return strspn(words, "0123456789\xC3\x97") == strlen(words) || strcmp(words, "touches") == 0 ||
           strcmp(words, "returns") == 0 || strcmp(words, "best") == 0;
}

/* The figures are shown, no text lies on another, and words are outside the court. On an empty
   court that fills its window they may be on the floor along a wall, between the paddles. */
static void check_nothing_is_covered(const App *app) {
    assert_true(rig_shows("RALLY"));
    const Texts *texts = rig_texts();
    const Rect area = rig_layout().area;
    const bool is_bare = app->current.margins == MARGINS_NONE;
    const double lane = rect_width(area) * (PADDLE_INSET + PADDLE_RADIUS) / COURT_WIDTH;
    assert_true(!is_bare || app->current.playback.arena.piece_count == 0);
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++) {
        const Rect place = text->place;
        const bool by_wall = (place.min.y > area.max.y - 30 || place.max.y < area.min.y + 30) &&
                             place.min.x > area.min.x + lane && place.max.x < area.max.x - lane;
        if (rect_intersects(place, area) && !belongs_on_court(text->words) && !(is_bare && by_wall))
            fail_msg("at width %d, '%s' is on the court", app->canvas.width, text->words);
        if (strstr(text->words, TEXT_ELLIPSIS) || place.min.y < 0)
            fail_msg("at width %d, '%s' is cut short", app->canvas.width, text->words);
        /* A figure is drawn a digit at a time, each touching the last. */
        const bool goes_on =
            text > texts->all && SDL_isdigit(text->words[0]) && text[-1].size == text->size;
        for (const ShownText *other = texts->all; other < text - goes_on; other++) {
            if (rect_intersects(rect_inset(place, text->size * 0.08), other->place))
                fail_msg("at width %d, '%s' is on '%s'", app->canvas.width, text->words,
                         other->words);
        }
    }
}

static void no_stages_lesson_covers_the_play_or_its_figures(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        App *app = open_window(WINDOWS[i], "--play");
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            current_start_stage(&app->current, stage);
            play(app, 1);
            assert_true(rig_shows(tour_stage(stage)->lesson));
            check_nothing_is_covered(app);
        }
    }
}

static void no_pickups_lesson_does(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WINDOWS) * PICKUP_KINDS; i++) {
        const Pickup *pickup = pickup_at((PickupKind)(i % PICKUP_KINDS));
        char flags[80];
        (void)snprintf(flags, sizeof flags, "--play --pickups %s --paddle-size 900", pickup->name);
        App *app = open_window(WINDOWS[i / PICKUP_KINDS], flags);
        play(app, 3);
        assert_true(rig_shows(pickup->lesson));
        check_nothing_is_covered(app);
    }
}

/* Its rim takes presses, but is not drawn. */
static void the_pause_button_is_clear_of_ramparts_bricks_and_tower(void **state) {
    static const double TOWER_END = 72; /* in court units, from the top */
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        open_window(WINDOWS[i], "--play --arena rampart");
        rig_texts();
        const PlayLayout layout = rig_layout();
        Rect bricks = layout.area;
        bricks.max.y = bricks.min.y + rect_height(bricks) * TOWER_END / COURT_HEIGHT;
        assert_false(rect_intersects(rect_inset(layout.pause, 8), bricks));
    }
}

static void the_first_shot_that_waits_is_explained_clear_of_the_play(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        App *app = open_window(WINDOWS[i], "--play -s 1e9 --points 0");
        assert_null(lesson_now(app));
        play(app, 1);
        assert_true(rig_shows("Too fast to reach"));
        check_nothing_is_covered(app);
        play(app, 2 * LESSON_SECONDS);
        assert_null(lesson_now(app));
    }
}

static void so_is_the_padded_court(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        App *app = open_window(WINDOWS[i], "--play -s 1e9 --arena hills");
        play(app, 1);
        assert_true(rig_shows("The sky stops a fast ball"));
        check_nothing_is_covered(app);
    }
}

/* The first shot leaves under a second in which to read its lesson. */
static void the_briefing_says_that_shots_wait_if_they_do(void **state) {
    static const char *const cases[][2] = {{"-s 1e9", "Speed 1 billion"},
                                           {"-s 1e4 --rules smash", "swing as the ring closes"},
                                           {"-s 1e9 --warning 0", NULL},
                                           {"-s 1e9 --arena beach", NULL},
                                           {"-s 800", NULL}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_window("320x568", cases[i][0]);
        rig_choose("Play");
        assert_int_equal(rig_screen(), SCREEN_BRIEFING);
        assert_int_equal(rig_shows("Shots wait"), cases[i][1] != NULL);
        assert_true(!cases[i][1] || rig_shows(cases[i][1]));
    }
}

static void speeds_are_in_words_that_fit(void **state) {
    char text[NUMBER_SIZE];
    (void)state;
    assert_string_equal(text_amount(999999, text), "999999");
    assert_string_equal(text_amount(999999.6, text), "1 million");
    assert_string_equal(text_amount(999.6e6, text), "1 billion");
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        App *app = open_window(WINDOWS[i], "--play -s 8.88e6 --speedup 0 --paddle-size 900");
        play(app, 12);
        assert_true(rig_match()->stats.longest_rally >= 10 && rig_shows("million"));
        check_nothing_is_covered(app);
        rig_close();
        open_window(WINDOWS[i], "--play -s 1e9 --paddle-size 20 --points 1");
        rig_use_touch(true);
        rig_point(vec2(100, 200));
        rig_run_until(SCREEN_REPLAY, 10);
        assert_true(rig_shows("million times slower") && rig_shows("a tap skips"));
    }
}

static void the_ball_passes_over_the_pause_button(void **state) {
    const Bounds ball = rect_centered(vec2(800, 35), vec2(8, 8));
    (void)state;
    App *app = open_window("1280x720", "--play --ball 800,35,0,0 --closed");
    rig_run(0.1);
    const double uncovered = rig_brightness(ball);
    rig_point(vec2(100, 400));
    assert_true(app->controls.has_pointer && uncovered > 200);
    assert_near(rig_brightness(ball), uncovered, 10);
}

static void and_over_the_replays_card(void **state) {
    (void)state;
    open_window("640x360", "--play --points 1 --ball 300,60,1,0 -s 1400");
    rig_run_until(SCREEN_REPLAY, 5);
    const BallPicture *ball = rig_replay()->viewer.scene.picture.balls;
    while (ball->position.x < 800)
        rig_run(FRAME);
    assert_true(ball->position.x < 1000);
    assert_true(rig_brightness(rect_centered(ball->position, vec2(8, 8))) > 200);
}

/* The gauge is the practice's own figure, and lies on the floor as a score does. */
static void nor_do_the_words_of_the_practice(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        navigator_act(&open_window(WINDOWS[i], "")->navigator, action_with(ACTION_START_STAGE, 2));
        rig_run(1);
        assert_true(rig_shows("Nothing is scored") && rig_shows("start the match"));
        const Texts *texts = rig_texts();
        for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
            assert_int_equal(rect_intersects(text->place, rig_layout().area),
                             strstr("Practice, too early, too late", text->words) != NULL);
    }
}

/* Before the first point, and after it, when there is a match point and a point to replay. */
static void nor_does_any_hint(void **state) {
    static const char *const matches[] = {"--rules smash", "--rules smash --p2 easy",
                                          "--arena rampart --p1 easy", "--arena hills"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WINDOWS) * COUNT_OF(matches); i++) {
        char flags[100];
        (void)snprintf(flags, sizeof flags, "--play --points 2 --paddle-size 20 %s",
                       matches[i % COUNT_OF(matches)]);
        App *app = open_window(WINDOWS[i / COUNT_OF(matches)], flags);
        play(app, 1);
        assert_true(rig_shows("move") || rig_shows("walk"));
        check_nothing_is_covered(app);
        while (!app->current.has_point)
            play(app, 0.5);
        assert_true(rig_shows("MATCH POINT"));
        check_nothing_is_covered(app);
    }
}

static void the_map_has_room_for_every_stages_lesson(void **state) {
    (void)state;
    App *app = open_window("1280x720", "");
    for (int stage = 0; stage < TOUR_STAGES; stage++)
        app->current.progress.records.stages[stage].stars = 1;
    rig_choose("Tour");
    for (int stage = TOUR_STAGES - 1; stage >= 0; stage--) {
        rig_select(tour_stage(stage)->opponent);
        assert_true(rig_shows(tour_stage(stage)->lesson));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(each_kind_of_pickup_is_explained_once_from_when_it_appears),
        rig_test(a_lesson_that_was_cut_short_comes_again_and_bots_get_none),
        rig_test(no_stages_lesson_covers_the_play_or_its_figures),
        rig_test(no_pickups_lesson_does),
        rig_test(the_pause_button_is_clear_of_ramparts_bricks_and_tower),
        rig_test(the_first_shot_that_waits_is_explained_clear_of_the_play),
        rig_test(so_is_the_padded_court),
        rig_test(the_briefing_says_that_shots_wait_if_they_do),
        rig_test(speeds_are_in_words_that_fit),
        rig_test(the_ball_passes_over_the_pause_button),
        rig_test(and_over_the_replays_card),
        rig_test(nor_do_the_words_of_the_practice),
        rig_test(nor_does_any_hint),
        rig_test(the_map_has_room_for_every_stages_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
