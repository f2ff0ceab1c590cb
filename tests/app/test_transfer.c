/* In and out on the desktop: pasted links, and backups that are made, picked and dropped. */
#include "app/things/things.h"
#include "rig.h"
#include "support/scratch.h"

const char RIG_NAME[] = "transfer";

#define FILES "transfer-files"
#define CONFIG "--config " FILES "/settings.txt "
#define DOT "#arena=1.37.bmFtZSBEb3QKY2lyY2xlIGF0IDgwMCAyMDAgcmFkaXVzIDQwCg.8e75fb75"

static int begin(void **state) {
    (void)state;
    scratch_begin(FILES);
    scratch_begin(FILES "/matches");
    scratch_begin(FILES "/backups");
    scratch_begin(FILES);
    return 0;
}

static void drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    rig_run(FRAME);
}

static void press_ctrl_v(const char *clipboard) {
    rig_wait_for_gate();
    SDL_SetClipboardText(clipboard);
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL, 0}}});
    rig_key(SDL_SCANCODE_V, false);
    rig_run(2 * FRAME);
}

static void a_pasted_link_brings_its_arena_and_rules_for_this_run(void **state) {
    (void)state;
    scratch_write("settings.txt", "ball-speed = 300\n");
    const App *app = rig_open(CONFIG);
    press_ctrl_v("Try this? http://localhost/?default-rules&points=3&p2=hard" DOT "\n");
    assert_contains(app->notice.text, "Added Dot.arena");
    assert_contains(scratch_read("arenas/Dot.arena"), "radius 40");
    rig_choose("Play");
    const MatchSetup *setup = &app->current.playback.session.setup;
    assert_string_equal(setup->arena->name, "Dot");
    assert_int_equal(setup->rules.points, 3);
    assert_true(setup->rules.serve_speed == 800 && setup->who[1] == PLAYER_HARD);
    assert_string_equal(scratch_read("settings.txt"), "ball-speed = 300\n");
}

static void a_bad_link_changes_nothing_and_the_button_pastes_too(void **state) {
    (void)state;
    const App *app = rig_open(CONFIG "--points 5");
    rig_press("My things", 0);
    press_ctrl_v("?default-rules&points=3#arena=1.37.bmFtZSBE");
    assert_contains(app->notice.text, "cut short");
    press_ctrl_v("");
    assert_contains(app->notice.text, "no link");
    assert_true(app->options->rules.points == 5);
    SDL_SetClipboardText(DOT);
    rig_press("In/out", 0);
    rig_press("Paste a link", 0);
    rig_run(FRAME);
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_string_equal(app->invocation->arena.name, "Dot");
}

static void a_link_without_an_address_says_that_the_game_takes_it(void **state) {
    (void)state;
    const App *app = rig_open(CONFIG "--window 960x540 --arena " DOT);
    rig_press("My things", 0);
    rig_press("In/out", 0);
    rig_press("Copy link", 0);
    assert_contains(app->notice.text, "Paste it into the game");
    char *link = SDL_GetClipboardText();
    press_ctrl_v(link);
    SDL_free(link);
    assert_contains(app->notice.text, "You already have this arena");
}

static void the_workshop_opens_a_link(void **state) {
    (void)state;
    const App *app = rig_open(CONFIG "--edit " DOT);
    assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
    assert_string_equal(workshop_arena(&app->workshop)->name, "Dot");
}

static void a_dropped_backup_takes_effect_at_once(void **state) {
    (void)state;
    scratch_write("records.txt", "version = 2\nlongest-rally = 99\n");
    const App *app = rig_open(CONFIG "--ball-speed 700");
    drop(SAMPLES "/backup.zip");
    assert_string_equal(app->notice.text, "Put back 2 arenas, 1 match, settings and records");
    assert_true(app->sound.settings.mute);
    assert_int_equal(app->options->prefs.keys[0][CONTROL_UP], SDL_SCANCODE_E);
    assert_true(app->options->rules.ball_speed == 700); /* a flag still wins */
    assert_contains(app->picker.arenas.paths[app->picker.chosen], "/pieces.arena");
    assert_true(app->current.progress.records.best[RECORD_RALLY] == 99);
    assert_int_equal(progress_stars(&app->current.progress, 0), 3);
}

static void a_match_is_not_disturbed(void **state) {
    (void)state;
    const App *app = rig_open(CONFIG "--play");
    drop(SAMPLES "/backup.zip");
    press_ctrl_v(DOT);
    assert_contains(app->notice.text, "main menu first");
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_string_equal(scratch_read("arenas/pieces.arena"), "");
}

static void a_backup_is_made_and_picked_by_keys(void **state) {
    (void)state;
    scratch_write("arenas/dot.arena", "name Dot\n");
    rig_open(CONFIG "--window 960x540");
    rig_choose("My things");
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_UP);
    for (int tab = 0; tab < TAB_COUNT; tab++)
        rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_choose("Back up");
    assert_true(rig_shows("The backup has 1 arena"));
    assert_true(rig_shows("backups/pong-backup-"));
    scratch_remove(scratch_path("arenas/dot.arena"));
    rig_choose("Open a file");
    rig_choose(rig_focus());
    rig_run(FRAME);
    assert_true(rig_shows("Put back 1 arena"));
    assert_string_equal(scratch_read("arenas/dot.arena"), "name Dot\n");
}

static void a_backup_says_that_it_leaves_out_unsaved_work(void **state) {
    (void)state;
    scratch_write("arenas/dot.arena", "name Dot\n");
    rig_open(CONFIG "--window 960x540 --edit");
    rig_choose("Box");
    rig_run(0.3);
    rig_kill();
    rig_open(CONFIG "--window 960x540");
    rig_press("My things", 0);
    rig_press("In/out", 0);
    rig_press("Back up", 0);
    assert_true(rig_shows("but not your unsaved work"));
    rig_empty_folder(FILES "/drafts");
    rig_press("Back up", 0);
    assert_true(rig_shows("The backup has") && !rig_shows("unsaved"));
}

#define transfer_test(function) cmocka_unit_test_setup_teardown(function, begin, rig_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        transfer_test(a_pasted_link_brings_its_arena_and_rules_for_this_run),
        transfer_test(a_bad_link_changes_nothing_and_the_button_pastes_too),
        transfer_test(the_workshop_opens_a_link),
        transfer_test(a_link_without_an_address_says_that_the_game_takes_it),
        transfer_test(a_dropped_backup_takes_effect_at_once),
        transfer_test(a_match_is_not_disturbed),
        transfer_test(a_backup_is_made_and_picked_by_keys),
        transfer_test(a_backup_says_that_it_leaves_out_unsaved_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
