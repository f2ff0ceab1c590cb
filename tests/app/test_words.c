/* The game explains itself: the briefing, the hints, the pause screen and the calls. */
#include "rig.h"
#include "view/draw/text.h"

const char RIG_NAME[] = "words";

static void the_briefing_shows_the_rules_in_force_and_is_not_match_time(void **state) {
    (void)state;
    rig_write("txt", "points = 1\np1-paddle-size = 300\n");
    rig_open("--window 640x360 --arena party -s 1500 --seconds 1");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_true(rig_shows("Party The first point wins Speed 1500, paddles 300 and 160 Pickups: "
                          "grow, split, blaster"));
    assert_true(rig_shows("Left W  S move Space fire Right Up  Down move Right Shift fire"));
    rig_run(BRIEFING_SECONDS - 0.1);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    assert_int_equal(rig_match()->ticks, 0);
    rig_run_until(SCREEN_PLAY, 0.2);
}

static void it_ends_once_both_have_moved_and_a_rematch_has_none(void **state) {
    (void)state;
    rig_open("");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_W);
    rig_run(1);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    rig_tap(SDL_SCANCODE_DOWN);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Restart");
    assert_int_equal(rig_screen(), SCREEN_PLAY);
}

static void a_match_that_skips_the_title_still_tells_its_rules(void **state) {
    (void)state;
    rig_open("--play --points 5");
    assert_true(rig_shows("First to 5, with a lead of two"));
    rig_run(1);
    assert_false(rig_shows("First to"));
}

static void the_title_tells_the_truth_about_one_point(void **state) {
    (void)state;
    rig_open("--window 960x540 --points 1");
    rig_select("Points");
    assert_true(rig_shows("The first point wins"));
}

static void each_control_stays_named_until_it_has_been_used(void **state) {
    (void)state;
    rig_open("--play --window 960x540 --arena hills -s 1");
    rig_tap(SDL_SCANCODE_D);
    rig_run(0.2);
    assert_true(rig_shows("A  D walk W jump"));
    rig_key(SDL_SCANCODE_A, true);
    rig_run(0.5);
    assert_false(rig_shows("A  D"));
    assert_true(rig_shows("W jump Left  Right walk Up jump"));
    rig_tap(SDL_SCANCODE_W);
    assert_false(rig_shows("W jump"));
    assert_true(rig_shows("Esc pause"));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(rig_shows("A  D walk W jump Right Left  Right walk Up jump Esc pause R replay M "
                          "mute F11 full screen"));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_false(rig_shows("pause"));
}

static void hints_are_for_the_device_in_use(void **state) {
    static VirtualPad pad;
    (void)state;
    rig_open("--window 844x390 --arena hills --pickups blaster");
    rig_use_touch(true);
    rig_press("Play", 0);
    assert_true(rig_shows("Left drag to walk flick up to jump 2nd finger fires"));
    rig_wait_out_briefing();
    rig_tap(SDL_SCANCODE_LEFT);
    assert_true(rig_shows("drag to walk flick up to jump Left  Right walk Up jump"));
    rig_plug(&pad, 1);
    SDL_JoystickSetVirtualButton(pad.joystick, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    rig_run(FRAME);
    rig_app()->notice.seconds_left = 0;
    assert_true(rig_shows("Stick walk A jump"));
}

static void a_fourth_touch_is_called_by_name_and_a_grounded_ball_is_not(void **state) {
    (void)state;
    rig_write("arena", "mode volley\ngravity 1600\nground 0 830  1600 830\n"
                       "box at 500 415 size 16 830\n"); /* a wall that sends each header back */
    for (int on_head = 0; on_head < 2; on_head++) {
        App *app = rig_open(on_head ? "--play --arena app_words.arena --ball 400,400,0,1"
                                    : "--play --arena app_words.arena --ball 200,400,0,1");
        bool counted = false;
        for (int i = 0; i < 100 && !app->current.has_point; i++) {
            frame_advance(app, 0.1);
            counted |= rig_shows("touches");
        }
        assert_int_equal(rig_match()->score[1], 1);
        assert_int_equal(counted, on_head);
        assert_int_equal(rig_shows("Fourth touch: Left loses the point"), on_head);
    }
}

static void a_key_that_cannot_be_bound_is_answered(void **state) {
    (void)state;
    rig_open("");
    rig_choose("Settings");
    rig_choose("Keys and controllers");
    rig_choose("Left: down");
    rig_tap(SDL_SCANCODE_F5);
    assert_true(rig_shows("cannot be bound"));
    rig_choose("Left: down");
    rig_tap(SDL_SCANCODE_F12);
    assert_string_equal(rig_widget("Left: down")->value, "F12");
}

static void a_nudge_of_the_mouse_takes_nobodys_keys_away(void **state) {
    (void)state;
    rig_open("--window 960x540");
    rig_tap(SDL_SCANCODE_RETURN);
    rig_run(0.6);
    rig_tap(SDL_SCANCODE_W);
    rig_mouse_move(vec2(1200, 20), vec2(1300, 20));
    rig_run(0.2);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    assert_true(rig_shows("Right Up  Down move"));
    rig_wait_out_briefing();
    rig_run(0.5);
    assert_true(rig_shows("Up  Down move"));
    rig_mouse_move(vec2(1300, 20), vec2(1300, 500));
    rig_run(2 * FRAME);
    assert_true(rig_shows("point to move"));
    assert_false(rig_shows("Up  Down"));

    rig_open("--window 960x540 --p2 easy");
    rig_press("Play", 0);
    assert_true(rig_shows("You W  S or point to move"));
}

static void a_bound_letter_is_offered_for_nothing_else(void **state) {
    (void)state;
    for (int bound = 0; bound < 2; bound++) {
        rig_open(bound
                     ? "--play --window 960x540 --points 2 --ball 1500,50,1,0 --p1-up R --p1-down M"
                     : "--play --window 960x540 --points 2 --ball 1500,50,1,0");
        rig_run(0.5);
        assert_int_equal(rig_shows("R replay"), !bound);
        rig_tap(SDL_SCANCODE_ESCAPE);
        assert_int_equal(rig_shows("R replay"), !bound);
        assert_int_equal(rig_shows("M mute"), !bound);
        rig_choose("Settings");
        rig_select("Automatic replays");
        assert_int_equal(rig_shows("R replays"), !bound);
        navigator_act(&rig_app()->navigator, action_with(ACTION_WATCH_POINT, 0));
        rig_run(FRAME);
        assert_int_equal(rig_screen(), SCREEN_WATCH);
        assert_int_equal(rig_shows("R slow replay"), !bound);
    }
}

static void settings_say_when_a_rule_applies_at_any_size(void **state) {
    static const char *const windows[] = {"--window 568x320", "--window 844x390",
                                          "--window 320x568"};
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(windows); i++) {
        const bool in_tour = i % 2;
        rig_open(windows[i / 2]);
        if (in_tour) {
            rig_choose("Tour");
            rig_tap(SDL_SCANCODE_RETURN);
            rig_tap(SDL_SCANCODE_ESCAPE);
        }
        rig_use_touch(true);
        rig_press("Settings", 0);
        rig_press("Speed-up", 1);
        assert_int_equal(rig_shows("Not in the Tour"), in_tour);
        assert_int_equal(rig_shows("From the next match on"), !in_tour);
        rig_teardown(NULL);
    }
}

static void players_are_named_as_they_stand(void **state) {
    static VirtualPad pad;
    (void)state;
    for (int volley = 0; volley < 2; volley++) { /* whose court cannot be turned */
        rig_open(volley ? "--window 390x844 --arena beach" : "--window 390x844");
        assert_true(rig_item(volley ? "Right player" : "Top player") >= 0);
        rig_choose("Settings");
        assert_true(rig_shows(volley ? "Left paddle size" : "Bottom paddle size"));
        rig_choose("Keys and controllers");
        assert_true(rig_shows(volley ? "Right: down" : "Top: down"));
        rig_plug(&pad, 1);
        assert_true(rig_shows(volley ? "Left player: controller" : "Bottom player: controller"));
        rig_unplug(&pad);
    }
}

static void the_choice_of_the_computer_is_kept_but_never_plays_for_you_elsewhere(void **state) {
    (void)state;
    rig_open("");
    rig_press("Left player", 1);
    rig_press("Left player", 1);
    assert_string_equal(rig_widget("Left player")->value, "Computer: Hard");
    const App *app = rig_open("");
    assert_string_equal(rig_widget("Left player")->value, "Computer: Hard");
    assert_int_equal(app->options->rules.who[0], PLAYER_HUMAN); /* which --host and --join go by */
    rig_press("Left player", -1);
    rig_open("");
    assert_contains(rig_widget("Left player")->value, "Person");

    rig_press("Left player", 1);
    rig_press("Right player", -1);
    rig_open("");
    assert_string_equal(rig_widget("Left player")->value, "Computer: Hard");
    assert_string_equal(rig_widget("Right player")->value, "Computer: Normal");
}

static void an_endless_run_is_shown_asked_about_and_saved_as_it_goes(void **state) {
    (void)state;
    App *app = rig_open("--window 960x540");
    rig_choose("Tour");
    rig_press("Endless", 0);
    rig_stand_in(PLAYER_HARD);
    for (int i = 0; i < 100 && current_endless_returns(&app->current) < 2; i++)
        frame_advance(app, 0.4);
    assert_contains(rig_read("txt.records"), "endless-run = 2");
    assert_true(navigator_has_score_at_stake(&app->navigator));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(rig_shows("2 returns"));
    rig_choose("Restart");
    assert_true(rig_shows("The run will end at 2 returns"));
}

static void a_large_number_has_one_spelling(void **state) {
    (void)state;
    rig_open("-s 434176");
    assert_contains(rig_widget("Ball speed")->value, "434176");
    App *app = rig_open("--play --rules smash --p1 hard --p2 hard -s 3000");
    const LastSmash *smash = &app->current.playback.scene.last_smash;
    for (int i = 0; i < 100 && smash->speed == 0; i++)
        frame_advance(app, 0.1);
    const int speed = (int)lround(smash->speed);
    char digits[NUMBER_SIZE]; /* the gauge draws them one at a time */
    (void)snprintf(digits, sizeof digits, "%d %d %d %d SMASH", speed / 1000, speed / 100 % 10,
                   speed / 10 % 10, speed % 10);
    assert_between(speed, 1000, 9999);
    assert_true(rig_shows(digits));
}

/* The lowest row of pixels that a line of text lights. */
static int bottom_of(const char *text) {
    static Uint8 pixels[100][100][3];
    Canvas *canvas = &rig_app()->canvas;
    SDL_Renderer *renderer = rig_app()->window.renderer;
    app_draw(rig_app());
    canvas_set_view(canvas, canvas->window_view);
    canvas_fill(canvas, (SDL_Rect){0, 0, 100, 100}, (Color){0, 0, 0, 255});
    text_draw(canvas, text, vec2(10, 40), (TextStyle){30, canvas->theme->text, ALIGN_LEFT, 0});
    assert_int_equal(SDL_RenderReadPixels(renderer, &(SDL_Rect){0, 0, 100, 100},
                                          SDL_PIXELFORMAT_RGB24, pixels, sizeof pixels[0]),
                     0);
    int bottom = 0;
    for (int i = 0; i < 100 * 100; i++)
        bottom = pixels[i / 100][i % 100][0] > 128 ? i / 100 : bottom;
    assert_in_range(bottom, 1, 98);
    return bottom;
}

static void an_accent_does_not_move_a_name_off_its_line(void **state) {
    (void)state;
    rig_open("--window 640x360");
    assert_int_equal(bottom_of("\xC3\x89ll"), bottom_of("Ell"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_briefing_shows_the_rules_in_force_and_is_not_match_time),
        rig_test(it_ends_once_both_have_moved_and_a_rematch_has_none),
        rig_test(a_match_that_skips_the_title_still_tells_its_rules),
        rig_test(the_title_tells_the_truth_about_one_point),
        rig_test(each_control_stays_named_until_it_has_been_used),
        rig_test(hints_are_for_the_device_in_use),
        rig_test(a_fourth_touch_is_called_by_name_and_a_grounded_ball_is_not),
        rig_test(a_key_that_cannot_be_bound_is_answered),
        rig_test(a_nudge_of_the_mouse_takes_nobodys_keys_away),
        rig_test(a_bound_letter_is_offered_for_nothing_else),
        rig_test(settings_say_when_a_rule_applies_at_any_size),
        rig_test(players_are_named_as_they_stand),
        rig_test(a_large_number_has_one_spelling),
        rig_test(an_accent_does_not_move_a_name_off_its_line),
        rig_test(the_choice_of_the_computer_is_kept_but_never_plays_for_you_elsewhere),
        rig_test(an_endless_run_is_shown_asked_about_and_saved_as_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
