/* Saved matches, and recordings that are dropped on the window or named by --watch. */
#include "rig.h"
#include "support/scratch.h"

#include "game/match.h"
#include "os/files.h"
#include "view/ui/confetti.h"

#include <stdlib.h>
#include <string.h>

const char RIG_NAME[] = "matches";

#define FILES "app_matches.files"
#define CONFIG "--config " FILES "/settings.txt --window 640x360 "
#define BOTS CONFIG "--play --p1 easy --p2 hard --points 2 -s 2400 "

static int begin(void **state) {
    (void)state;
    rig_empty_folder(FILES "/matches");
    scratch_remove(FILES "/matches");
    scratch_begin(FILES);
    return 0;
}

static const Things *open_list(void) {
    const App *app = rig_open(CONFIG);
    rig_choose("My things");
    rig_press("Matches", 0);
    return &app->things;
}

/* Writes the first `share` of the current match's recording. */
static void write_part(const char *name, double share) {
    size_t size = 0;
    unsigned char *bytes = tape_copy(&rig_app()->current.tape, 0, &size);
    assert_true(os_create_file(scratch_path(name), (char *)bytes, (size_t)(share * (double)size)));
    free(bytes);
}

static void drop(const char *name) {
    char *path = SDL_strdup(scratch_path(name));
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}}), 1);
    rig_run(FRAME);
}

static void a_saved_match_is_listed_and_watched(void **state) {
    char words[64];
    (void)state;
    assert_int_equal(open_list()->count, 0);
    assert_true(rig_shows("choose Save match"));
    rig_open(BOTS "--arena windmill");
    rig_finish();
    const Match played = *rig_match();
    rig_choose("Save match");
    rig_choose("Saved"); /* which makes no second file */

    const Things *things = open_list();
    assert_int_equal(things->count, 1);
    assert_contains(things->all[0].path, FILES);
    assert_near((double)things->all[0].info.date, os_wall_clock(), 600);
    (void)snprintf(words, sizeof words, "%d \xE2\x80\x93 %d Windmill", played.score[1],
                   played.score[0]);
    assert_true(rig_shows(words)); /* a score is drawn from the right */
    rig_press("Windmill", 0);
    assert_true(rig_shows("Easy v Hard"));
    rig_choose("Watch");
    rig_tap(SDL_SCANCODE_END);
    assert_int_equal(rig_watch()->viewer.scene.picture.tick, played.ticks);
}

static void no_save_replaces_another(void **state) {
    char path[PATH_SIZE];
    (void)state;
    App *app = rig_open(BOTS);
    for (int i = 0; i < 9; i++)
        assert_true(library_add(&app->library, &app->current.tape, path, &app->notice));
    scratch_write("matches/notes.txt", "");
    scratch_write("matches/letter.PONGREC", "Dear Sir\n");
    assert_int_equal(open_list()->count, 10);
    assert_int_equal(remove(scratch_path("matches/notes.txt")), 0);
}

static void a_failed_save_says_why_and_can_be_tried_again(void **state) {
    (void)state;
    scratch_write("matches", "a file, where the folder should be");
    const App *app = rig_open(BOTS);
    rig_finish();
    rig_choose("Save match");
    assert_contains(app->notice.text, "The match was not saved: ");
    assert_contains(app->notice.text, "matches: ");
    assert_int_equal(remove(scratch_path("matches")), 0);
    rig_choose("Save match");
    assert_int_equal(open_list()->count, 1);
}

static void a_recording_that_cannot_be_written_is_told_of_and_the_match_goes_on(void **state) {
    (void)state;
    assert_true(os_make_folder(FILES "/nowhere"));
    const App *app = rig_open("--play --record " FILES "/nowhere/match.pongrec");
    /* A missing folder is refused at the start, so it goes missing before the first tick. */
    RecordFile *record = &app->current.harness->record;
    assert_true(output_file_close(&record->first)); /* removes the file, which is still empty */
    scratch_remove(FILES "/nowhere");
    for (int frame = 0; frame < 6; frame++)
        frame_advance(rig_app(), 0.25);
    assert_contains(app->notice.text, "nowhere/match.pongrec");
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    assert_near(rig_match()->time, 1.5, 2 * TICK);
    assert_true(record->failed);
    record_file_close(record, false);
    record->failed = false; /* or the rig would take the run's exit status for a failure */
}

static void a_dropped_recording_joins_the_list_once(void **state) {
    (void)state;
    rig_open(BOTS);
    rig_finish();
    const int64_t ticks = rig_match()->ticks;
    write_part("friend.pongrec", 1);
    write_part("stub.pongrec", 0.001);
    const Things *things = open_list();
    for (int times = 0; times < 2; times++) {
        drop("friend.pongrec");
        drop("stub.pongrec");
        rig_press("Back", 0);
        rig_run(FRAME);
        assert_int_equal(rig_screen(), SCREEN_THINGS);
        assert_int_equal(things->count, 1);
    }
    scratch_remove(scratch_path("friend.pongrec"));
    things = open_list();
    assert_int_equal(things->count, 1);
    assert_int_equal(things->all[0].info.standing.ticks, ticks);
    assert_string_equal(things->all[0].name, "friend");
}

static void a_dropped_recording_plays_and_the_match_waits(void **state) {
    (void)state;
    rig_open(BOTS);
    rig_finish();
    const int64_t ticks = rig_match()->ticks;
    write_part("whole", 1);
    write_part("cut.pongrec", 0.85);
    write_part("stub.pongrec", 0.001);
    App *app = rig_open(CONFIG "--play --ball 1590,50,1,0");
    rig_run(0.2);
    const uint64_t before = match_hash(rig_match());
    drop("whole");
    assert_int_equal(rig_screen(), SCREEN_WATCH);
    assert_int_equal(rig_watch()->recording.info.standing.ticks, ticks);
    assert_contains(app->notice.text, "Added to My things");

    drop("stub.pongrec");
    assert_memory_equal(app->notice.text, "stub.pongrec: ", 14);
    assert_int_equal(rig_watch()->recording.info.standing.ticks, ticks);
    drop("cut.pongrec");
    assert_memory_equal(app->notice.text, "cut.pongrec: ", 13);
    assert_true(rig_shows("0 0")); /* the notice leaves the score */
    rig_tap(SDL_SCANCODE_END);
    assert_between((double)rig_watch()->viewer.scene.picture.tick, 1, (double)ticks - 1);
    assert_true(rig_shows("The recording ends here"));
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    assert_true(match_hash(rig_match()) == before && rig_match()->score[0] == 1);

    app = rig_open(CONFIG "--watch " FILES "/whole --from 2 --seconds 0.25");
    for (int frame = 0; frame < 60 && !navigator_run_is_over(&app->navigator); frame++)
        rig_run(FRAME);
    assert_true(navigator_run_is_over(&app->navigator));
    assert_near(viewer_time(&rig_watch()->viewer), 2.25, 2 * FRAME);
}

static void confetti_never_crosses_the_words(void **state) {
    (void)state;
    App *app = rig_open(CONFIG "--play --points 1 --ball 1590,50,1,0");
    rig_finish();
    const Viewport court = rig_layout().court;
    const Texts texts = *rig_texts();
    double first[4];
    for (int frame = 0; frame < 12; frame++) { /* by the last, all has fallen */
        for (size_t i = 0; i < COUNT_OF(first); i++) {
            const Rect place = texts.all[i].place;
            const double light = rig_brightness((Bounds){
                viewport_from_pixel(&court, viewport_to_pixel(&app->canvas.window_view, place.min)),
                viewport_from_pixel(&court,
                                    viewport_to_pixel(&app->canvas.window_view, place.max))});
            first[i] = frame == 0 ? light : first[i];
            assert_near(light, first[i], 0);
        }
        frame_advance(app, CONFETTI_SECONDS / 10);
    }
}

#define files_test(function) cmocka_unit_test_setup_teardown(function, begin, rig_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        files_test(a_saved_match_is_listed_and_watched),
        files_test(no_save_replaces_another),
        files_test(a_failed_save_says_why_and_can_be_tried_again),
        files_test(a_recording_that_cannot_be_written_is_told_of_and_the_match_goes_on),
        files_test(a_dropped_recording_joins_the_list_once),
        files_test(a_dropped_recording_plays_and_the_match_waits),
        files_test(confetti_never_crosses_the_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
