/* Every screen, in windows of every shape: what can be hit, what can be read, and where it is.
   The tours that are missing here, all on the smallest phone, are in test_languages.c. */
#include "screen_tour.h"

#include <string.h>

const char RIG_NAME[] = "layout";

static const TourWindow DESKS[] = {{.size = "1024x768"}, {.size = "1280x720"}, {.size = "600x600"}};

static void a_phone_can_hit_and_read_everything_either_way_up(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        if (i > 0)
            tour_screens(PHONES[i], "--arena party --p1-paddle-size 30", true,
                         tour_check_nothing_shows_through);
        tour_screens(PHONES[i], "--arena hills --p2 easy", true, tour_check_nothing_shows_through);
    }
    tour_assert_no_faults();
}

static void so_can_a_desk_and_a_small_window_with_keys(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(DESKS); i++)
        tour_screens(DESKS[i], i == 0 ? "--arena hills" : "--theme 1972", false,
                     tour_check_nothing_shows_through);
    tour_screens(PHONES[0], "", false, tour_check_nothing_shows_through);
    tour_screens(PHONES[1], "--arena hills", false, tour_check_nothing_shows_through);
    tour_assert_no_faults();
}

static void the_cards_of_doubles_fit_with_keys_for_four(void **state) {
    (void)state;
    for (size_t i = 2; i < COUNT_OF(PHONES); i++)
        tour_doubles_cards(PHONES[i], "", tour_check_nothing_shows_through);
    tour_assert_no_faults();
}

static void keys_reach_every_item_on_every_page(void **state) {
    static const char *const way[] = {"Settings", "Keys and controllers", "Back"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        char flags[32];
        (void)snprintf(flags, sizeof flags, "--window %s", PHONES[i].size);
        rig_open(flags);
        for (size_t screen = 0; screen < COUNT_OF(way); screen++) {
            for (int item = 0; item < rig_menu()->count && !rig_menu()->items[item].pointer_only;
                 item++) {
                rig_select(rig_menu()->items[item].label);
                assert_true(menu_shows(rig_menu(), item));
            }
            rig_choose(way[screen]);
        }
    }
}

static void an_upright_phone_turns_a_paddle_court_and_asks_volley_to_be_turned(void **state) {
    (void)state;
    rig_open("--play --window 390x844 -s 1");
    assert_true(rig_layout().court.rotated);
    assert_near(rect_width(rig_layout().area), 390, 1);
    rig_key(SDL_SCANCODE_A, true); /* to the left of the screen */
    rig_run(0.2);
    assert_near(rig_match()->players[0].position.y, 270, 4);

    rig_open("--play --window 390x844 --arena hills");
    rig_use_touch(true);
    assert_false(rig_layout().court.rotated);
    assert_true(rig_shows("Turn your phone sideways"));
}

static void no_pickup_ever_meets_a_text(void **state) {
    static const char *const runs[] = {"--play --arena party --window 568x320",
                                       "--play --arena party --window 1280x720",
                                       "--play --arena party --window 320x568"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        App *app = rig_open(runs[i]);
        rig_run(1);
        const Viewport court = rig_layout().court;
        const Mode *mode = app->current.playback.arena.mode;
        const Vec2 a = viewport_to_pixel(&court, vec2(0, mode->pickup_height(NULL, 0, 0) - 24));
        const Vec2 b =
            viewport_to_pixel(&court, vec2(COURT_WIDTH, mode->pickup_height(NULL, 0, 1) + 24));
        const Rect lanes = rect_centered(
            viewport_from_pixel(&app->canvas.window_view, vec2_scale(vec2_add(a, b), 0.5)),
            vec2_scale(vec2(fabs(a.x - b.x), fabs(a.y - b.y)), 1 / app->canvas.window_view.scale));
        const Texts *texts = rig_texts();
        assert_true(texts->count > 6);
        for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
            tour_expect(!rect_intersects(text->place, lanes), app, text->words,
                        "is where pickups drift");
    }
    tour_assert_no_faults();
}

static void a_notice_lies_on_no_text_and_leaves_the_score(void **state) {
    static const char *const runs[] = {"--window 568x320", "--window 320x568",
                                       "--play --window 568x320"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        App *app = rig_open(runs[i]);
        notice_show(&app->notice, "Controller unplugged: plug it back in, or use the keyboard");
        tour_check_texts(app);
        assert_true(rig_shows("Controller unplugged"));
    }
    assert_true(rig_shows("0 0"));
    tour_assert_no_faults();
}

static const ShownText *find_text(const char *start) {
    const Texts *texts = rig_texts();
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++) {
        if (strncmp(text->words, start, strlen(start)) == 0)
            return text;
    }
    fail_msg("no text starts with '%s'", start);
    return texts->all;
}

static void a_small_court_keeps_its_smash_count_large_and_its_score_off_the_wall(void **state) {
    (void)state;
    App *app = rig_open("--play --window 320x568 --rules smash");
    app->current.playback.scene.last_smash = (LastSmash){.count = 6, .speed = 2000};
    app->current.playback.scene.picture.phase = PHASE_RALLY;
    assert_true(find_text("SMASH")->size >= 14);
    rig_open("--play --window 320x568 --arena beach --pickups grow");
    assert_true(find_text("0")->place.min.y > rig_layout().area.min.y + 3.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_phone_can_hit_and_read_everything_either_way_up),
        rig_test(so_can_a_desk_and_a_small_window_with_keys),
        rig_test(the_cards_of_doubles_fit_with_keys_for_four),
        rig_test(keys_reach_every_item_on_every_page),
        rig_test(an_upright_phone_turns_a_paddle_court_and_asks_volley_to_be_turned),
        rig_test(no_pickup_ever_meets_a_text),
        rig_test(a_notice_lies_on_no_text_and_leaves_the_score),
        rig_test(a_small_court_keeps_its_smash_count_large_and_its_score_off_the_wall),
    };
    rig_skip_pixels();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
