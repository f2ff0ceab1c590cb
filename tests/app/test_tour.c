/* Smash and the Tour from the title, the Tour's own screen, and what follows a match. */
#include "rig.h"

#include "view/ui/confetti.h"

const char RIG_NAME[] = "tour";

static const char RECORDS[] = "txt.records";

static int stage(void) {
    return rig_app()->current.progress.stage;
}

static const char *arena(void) {
    return rig_app()->current.playback.arena.name;
}

static void the_title_offers_smash_in_its_own_arena(void **state) {
    (void)state;
    const App *app = rig_open("");
    assert_int_equal(rig_item("Smash"), 1);
    rig_choose("Smash");
    rig_choose("Play");
    assert_int_equal(rig_match()->rules.rule_set, RULES_SMASH);
    assert_string_equal(arena(), "Furnace");

    rig_open("");
    assert_true(rig_widget("Smash")->chosen);
    rig_choose("Volley");
    assert_string_equal(app->invocation->arena.name, "Beach");
    rig_choose("Smash");
    assert_string_equal(app->invocation->arena.name, "Furnace");
    rig_choose("Classic");
    rig_choose("Play");
    assert_int_equal(rig_match()->rules.rule_set, RULES_CLASSIC);
    assert_string_equal(arena(), "Classic");

    rig_open("--arena prism");
    rig_choose("Smash");
    assert_string_equal(app->invocation->arena.name, "Prism");
    rig_choose("Smash"); /* a second time plays it */
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
}

static void a_row_puts_pickups_in_any_arena(void **state) {
    static const char *const values[] = {"All", "Grow", "Split", "Blaster", "None", "Arena", "All"};
    (void)state;
    const App *app = rig_open("");
    rig_choose("Settings");
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        rig_press("Pickups", 1);
        assert_string_equal(rig_widget("Pickups")->value, values[i]);
    }
    assert_contains(rig_read("txt"), "pickups = grow,split,blaster");
    rig_press("Back", 0);
    rig_choose("Play");
    assert_int_equal(match_pickups(rig_match(), &app->current.playback.arena), 7);
}

static void a_stages_recording_names_the_opponent(void **state) {
    (void)state;
    CurrentMatch *current = &rig_open("--play")->current;
    assert_true(current_start_stage(current, 0));
    rig_stand_in(PLAYER_HARD);
    rig_finish();
    assert_true(current_open_last_point(current));
    assert_string_equal(current->last_point.info.people[TOUR_OPPONENT].name, "Pip-1");
}

static void winning_a_stage_opens_the_next_in_one_press(void **state) {
    (void)state;
    rig_open("--window 1280x720");
    assert_true(rig_shows("0 of 10 beaten"));
    rig_choose("Tour");
    rig_choose("Slab-2");
    assert_true(rig_shows("Locked: beat Pip-1, or try 3 times"));
    rig_choose("Pip-1");
    assert_true(rig_shows("Against Pip-1") && rig_shows("Next star: win the match"));
    rig_wait_out_briefing();
    assert_true(rig_shows(tour_stage(0)->lesson));
    rig_stand_in(PLAYER_HARD);
    rig_finish();
    assert_true(rig_shows("You beat Pip-1"));
    assert_false(rig_shows("New record")); /* there was none to beat */
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(stage(), 1);
    assert_string_equal(rig_read("txt"), "");

    rig_open("--window 1280x720");
    assert_true(rig_shows("1 of 10 beaten"));
    rig_choose("Tour");
    assert_string_equal(rig_focus(), "Slab-2");
}

static void losing_a_stage_opens_nothing_and_leads_back_to_the_tour(void **state) {
    (void)state;
    rig_write(RECORDS, "version = 1\nstages-beaten = 9\n");
    rig_open("");
    rig_use_touch(true);
    rig_press("Tour", 0);
    rig_press("Kernel-10", 0);
    rig_finish();
    assert_true(rig_shows("Kernel-10 wins"));
    rig_press("Rematch", 0);
    assert_int_equal(stage(), 9);
    assert_int_equal(rig_match()->rules.rule_set, RULES_SMASH);
    rig_finish();
    assert_true(rig_shows("0 \xE2\x80\x93 2 in matches"));
    assert_contains(rig_read(RECORDS), "vector-stars = 1\nkernel-losses = 2");
    rig_press("Tour", 0);
    assert_int_equal(rig_screen(), SCREEN_TOUR);
    rig_press("Back", 0);
    rig_press("Play", 0);
    assert_int_equal(stage(), NO_STAGE);
    assert_int_equal(rig_match()->rules.rule_set, RULES_CLASSIC);
    assert_string_equal(arena(), "Classic");
}

static void three_losses_in_any_runs_pass_a_stage_without_winning_it(void **state) {
    (void)state;
    for (int losses = 1; losses <= LOSSES_TO_PASS; losses++) {
        rig_open("--window 960x540");
        rig_choose("Tour");
        rig_select("Slab-2");
        assert_true(rig_shows("Locked"));
        rig_choose("Pip-1");
        rig_finish();
        assert_true(rig_shows("Pip-1 wins") && rig_shows("Next star: win the match"));
        assert_int_equal(rig_shows("Next stage"), losses == LOSSES_TO_PASS);
        assert_int_equal(rig_shows("Passed, not won"), losses == LOSSES_TO_PASS);
    }
    assert_string_equal(rig_focus(), "Rematch");
    rig_choose("Next stage");
    assert_int_equal(stage(), 1);

    rig_open("--window 960x540");
    assert_true(rig_shows("0 of 10 beaten"));
    rig_choose("Tour");
    assert_string_equal(rig_focus(), "Slab-2");
    assert_true(rig_shows("Pip-1 passed") && rig_shows("0 of 33 stars"));
    rig_choose("Pip-1");
    rig_stand_in(PLAYER_HARD);
    rig_finish();
    rig_choose("Tour");
    assert_false(rig_shows("passed"));
}

static void the_map_the_briefing_and_the_result_give_the_next_stars_rule(void **state) {
    static const char *const rules[] = {
        "Next star: win the match", "Next star: win with a rally of 4",
        "Next star: win with a rally of 4, and lose no point", "All three stars"};
    (void)state;
    for (int stars = 0; stars <= STAGE_STARS; stars++) {
        char text[64];
        (void)snprintf(text, sizeof text, "version = 2\npip-stars = %d\nendless-run = 20\n", stars);
        rig_close();
        rig_write(RECORDS, text);
        rig_open("--window 960x540");
        rig_choose("Tour");
        rig_select("Endless");
        assert_true(rig_shows("Next star: 21 returns in one run"));
        (void)snprintf(text, sizeof text, "%d of 33 stars", stars + 2);
        rig_select("Pip-1");
        assert_true(rig_shows(rules[stars]) && rig_shows(text));
        rig_choose("Pip-1");
        assert_true(rig_shows(rules[stars]));
        rig_finish(); /* a loss takes no star away */
        assert_true(rig_shows(rules[stars]));
    }
}

static void smash_comes_third_after_a_practice_with_nothing_at_stake(void **state) {
    static const char records[] = "version = 1\nstages-beaten = 2\n";
    (void)state;
    rig_write(RECORDS, records);
    App *app = rig_open("--window 960x540");
    rig_choose("Tour");
    assert_string_equal(rig_focus(), "Anvil-3");
    rig_choose("Anvil-3");
    assert_true(rig_shows("Practice") && rig_shows("Space swing") && rig_shows("Enter start"));
    for (int i = 0; i < 50; i++) {
        rig_tap(SDL_SCANCODE_SPACE);
        frame_advance(app, 0.4);
    }
    assert_true(rig_shows("Missed") || rig_shows("Early by") || rig_shows("Caught"));
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_run(FRAME);
    assert_int_equal(rig_screen(), SCREEN_PRACTICE);
    assert_string_equal(rig_read(RECORDS), records);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Anvil-3");
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_RETURN);
    assert_true(rig_shows("Against Anvil-3"));
    assert_int_equal(rig_match()->rules.rule_set, RULES_SMASH);
    rig_finish();
    rig_choose("Rematch");
    assert_int_equal(rig_screen(), SCREEN_PLAY);

    rig_open("--window 320x568");
    rig_use_touch(true);
    rig_press("Tour", 0);
    rig_press("Anvil-3", 0);
    rig_run(1);
    assert_true(rig_shows("Start match"));
    rig_point(rect_center(rig_layout().pause));
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
}

static void press(const VirtualPad *pad, SDL_GameControllerButton button) {
    rig_wait_for_gate();
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down);
        rig_run(FRAME);
    }
}

static void a_controller_finds_the_endless_stage_which_is_always_open(void **state) {
    static VirtualPad pad;
    (void)state;
    rig_write(RECORDS, "version = 2\nendless-run = 1\n");
    rig_open("");
    rig_plug(&pad, 1);
    rig_choose("Tour");
    press(&pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    rig_choose("Tour");
    press(&pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    for (int i = 0; i < 4; i++)
        press(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(stage(), STAGE_ENDLESS);
    rig_wait_out_briefing();
    assert_true(rig_shows("returns best"));
    assert_false(rig_shows("MATCH POINT"));
    rig_stand_in(PLAYER_HARD);
    rig_finish();
    assert_true(rig_shows("Your best run"));
    press(&pad, SDL_CONTROLLER_BUTTON_A);
    rig_finish();
    assert_true(rig_shows("The run is over"));
}

static void a_controller_swings_in_practice_with_a_and_goes_on_with_start(void **state) {
    static VirtualPad pad;
    (void)state;
    rig_write(RECORDS, "version = 2\nslab-stars = 1\n");
    App *app = rig_open("--window 568x320");
    rig_plug(&pad, 1);
    rig_choose("Tour");
    rig_choose("Anvil-3");
    press(&pad, SDL_CONTROLLER_BUTTON_A);
    notice_hide(&app->notice);
    assert_true(rig_shows("A swing") && rig_shows("Start start the match"));
    press(&pad, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
}

static void a_narrow_pause_card_gives_the_mouses_hints_whole(void **state) {
    (void)state;
    rig_open("--window 320x568");
    rig_press("Tour", 0);
    rig_press("Pip-1", 0);
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(rig_shows("Paused") && rig_shows("or point to move"));
}

static void the_tally_follows_two_players_from_arena_to_arena(void **state) {
    (void)state;
    rig_open("--play --p2 hard --points 2");
    rig_finish();
    rig_choose("Next arena");
    assert_string_equal(arena(), "Rampart");
    rig_finish();
    assert_true(rig_shows("0 \xE2\x80\x93 2 in matches"));
    rig_choose("Main menu");
    rig_press("Right player", 1);
    rig_choose("Play");
    rig_finish();
    assert_true(rig_shows("0 \xE2\x80\x93 1 in matches") ||
                rig_shows("1 \xE2\x80\x93 0 in matches"));
}

static void a_record_is_news_only_when_it_is_broken(void **state) {
    (void)state;
    rig_write(RECORDS, "version = 1\nlongest-rally = 999\nfastest-return = 500\n");
    rig_open("--play --p2 easy --points 3 --window 1280x720");
    rig_stand_in(PLAYER_HARD);
    rig_finish();
    assert_true(rig_shows("New record: fastest return"));
    assert_false(rig_shows("longest rally"));
}

static void mashing_the_swing_key_does_not_leave_the_result(void **state) {
    (void)state;
    rig_open("--play --rules smash --p2 hard --points 1 --replays=off");
    for (int presses = 0; presses < 20; presses += rig_screen() == SCREEN_RESULT) {
        rig_tap(presses % 2 ? SDL_SCANCODE_SPACE : SDL_SCANCODE_RETURN);
        rig_run(0.15);
        assert_int_equal(rig_app()->current.match_count, 1);
    }
}

/* How much the picture at the side of a won match's result changes as any confetti ends. */
static double confetti_in(const char *flags) {
    const Bounds side = {{0, 0}, {300, 700}};
    rig_open(flags);
    rig_stand_in(PLAYER_HARD);
    rig_finish();
    assert_int_equal(rig_match()->winner, 0);
    rig_run(1.5);
    const double during = rig_brightness(side);
    rig_run(CONFETTI_SECONDS);
    return during - rig_brightness(side);
}

static void a_win_has_confetti_unless_motion_is_reduced(void **state) {
    (void)state;
    assert_between(confetti_in("--play --p2 patrol --points 3 --window 640x360"), 0.1, 20);
    assert_near(confetti_in("--play --p2 patrol --points 3 --window 640x360 --reduced-motion"), 0,
                0);
}

static void large_text_counts_a_stages_stars_once(void **state) {
    int counts = 0;
    (void)state;
    app_draw(rig_open("--window 1280x720 --text-size 200"));
    rig_choose("Tour");
    const Texts *texts = rig_texts();
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
        counts += strcmp(text->words, "0 of 3 stars") == 0;
    assert_int_equal(counts, 1);
}

static void a_score_in_words_names_the_opponent(void **state) {
    (void)state;
    app_draw(rig_open("--window 1280x720 --text-size 200"));
    rig_choose("Tour");
    rig_choose("Pip-1");
    rig_finish();
    assert_true(rig_shows(", Pip-1 "));
    assert_false(rig_shows("Right"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_title_offers_smash_in_its_own_arena),
        rig_test(a_row_puts_pickups_in_any_arena),
        rig_test(a_stages_recording_names_the_opponent),
        rig_test(winning_a_stage_opens_the_next_in_one_press),
        rig_test(losing_a_stage_opens_nothing_and_leads_back_to_the_tour),
        rig_test(three_losses_in_any_runs_pass_a_stage_without_winning_it),
        rig_test(the_map_the_briefing_and_the_result_give_the_next_stars_rule),
        rig_test(smash_comes_third_after_a_practice_with_nothing_at_stake),
        rig_test(a_controller_finds_the_endless_stage_which_is_always_open),
        rig_test(a_controller_swings_in_practice_with_a_and_goes_on_with_start),
        rig_test(a_narrow_pause_card_gives_the_mouses_hints_whole),
        rig_test(the_tally_follows_two_players_from_arena_to_arena),
        rig_test(a_record_is_news_only_when_it_is_broken),
        rig_test(mashing_the_swing_key_does_not_leave_the_result),
        rig_test(a_win_has_confetti_unless_motion_is_reduced),
        rig_test(large_text_counts_a_stages_stars_once),
        rig_test(a_score_in_words_names_the_opponent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
