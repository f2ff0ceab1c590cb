/* The workshop's unsaved work is kept as it is made, and offered after the game has been killed. */
#include "os/files.h"
#include "rig.h"
#include "support/scratch.h"

#include <string.h>

const char RIG_NAME[] = "drafts";

#define FILES "app_drafts.files"
#define DRAFTS FILES "/drafts"
#define FLAGS "--window 568x320 --config " FILES "/settings.txt "
#define OWN FLAGS "--edit " FILES "/own.arena"

static const char BEFORE[] = "name Mine\r\ncircle at 400 200 radius 40 # round\r\n";
static const char AFTER[] = "name Mine\r\ncircle at 425 200 radius 40 # round\r\n";
static const double MOMENT = 0.3; /* seconds, within which a change is on disk */

typedef struct {
    int count;
    char last[PATH_SIZE]; /* for scratch_path */
} Listing;

static void note(void *context, const char *name) {
    Listing *listing = context;
    if (name[0] == '.')
        return;
    listing->count++;
    (void)snprintf(listing->last, PATH_SIZE, "drafts/%s", name);
}

static Listing drafts(void) {
    Listing listing = {0};
    (void)os_list_folder(DRAFTS, note, &listing);
    return listing;
}

static int begin(void **state) {
    (void)state;
    scratch_begin(FILES);
    for (int left = drafts().count; left > 0; left--)
        scratch_remove(scratch_path(drafts().last));
    scratch_remove(DRAFTS);
    scratch_write("own.arena", BEFORE);
    return 0;
}

static WorkshopDocument *document(void) {
    return &rig_app()->workshop.document;
}

static void assert_editing(const char *text) {
    const ArenaSource *source = &document()->editor->draft.source;
    assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
    assert_int_equal(source->size, strlen(text));
    assert_memory_equal(source->bytes, text, strlen(text));
}

static void nudge_a_piece(void) {
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_run(MOMENT);
}

static void save(void) {
    rig_press("File", 0);
    rig_press("Save", 0);
}

static void edit_and_kill(void) {
    rig_open(OWN);
    nudge_a_piece();
    rig_kill();
}

static void open_at_the_offer(void) {
    rig_open(FLAGS "--edit");
    rig_run_until(SCREEN_WORKSHOP_QUESTION, 1);
    assert_true(rig_shows("Go on with your arena?"));
}

static void killed_work_is_offered_and_goes_on_in_its_own_file(void **state) {
    (void)state;
    edit_and_kill();
    assert_string_equal(scratch_read("own.arena"), BEFORE);
    const App *app = rig_open(FLAGS);
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_contains(app->notice.text, "waiting in the Workshop");
    rig_choose("Workshop");
    rig_run_until(SCREEN_WORKSHOP_QUESTION, 1);
    assert_true(rig_shows("Mine has changes"));
    rig_press("Continue", 0);
    assert_editing(AFTER);
    rig_kill(); /* again, before it has changed anything */

    open_at_the_offer();
    assert_int_equal(drafts().count, 1);
    rig_press("Continue", 0);
    save();
    assert_string_equal(scratch_read("own.arena"), AFTER);
    assert_int_equal(drafts().count, 0);
}

static void a_draft_stays_until_it_is_saved_undone_or_discarded(void **state) {
    (void)state;
    edit_and_kill();
    open_at_the_offer();
    rig_press("Later", 0);
    rig_run(MOMENT);
    assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Workshop");
    rig_run_until(SCREEN_WORKSHOP_QUESTION, 1);
    rig_press("Discard", 0);
    assert_int_equal(drafts().count, 0);

    rig_open(OWN);
    nudge_a_piece();
    assert_int_equal(drafts().count, 1);
    rig_press("Undo", 0);
    assert_int_equal(drafts().count, 0);
    rig_press("Redo", 0);
    rig_press("Play", 0);
    rig_run(MOMENT);
    assert_int_equal(drafts().count, 1);
    assert_int_equal(SDL_PushEvent(&(SDL_Event){SDL_QUIT}), 1);
    rig_run(FRAME);
    rig_press("Discard", 0);
    assert_true(navigator_run_is_over(&rig_app()->navigator));
    assert_int_equal(drafts().count, 0);
}

static void a_rescued_copy_takes_the_place_of_the_draft(void **state) {
    (void)state;
    rig_open(OWN);
    nudge_a_piece();
    document_rescue(document());
    assert_string_equal(scratch_read("arenas/Mine.arena"), AFTER);
    assert_int_equal(drafts().count, 0);
}

static void a_file_that_changed_since_the_draft_is_not_overwritten_unasked(void **state) {
    (void)state;
    edit_and_kill();
    scratch_write("own.arena", "name Theirs\n");
    open_at_the_offer();
    rig_press("Continue", 0);
    save();
    assert_true(rig_shows("The file has changed"));
    assert_string_equal(scratch_read("own.arena"), "name Theirs\n");
}

static void two_games_keep_a_draft_each(void **state) {
    Autosave other = {0};
    AutosaveFile found = {0};
    Error error;
    (void)state;
    rig_open(OWN);
    nudge_a_piece();
    autosave_init(&other, FILES "/settings.txt");
    assert_true(autosave_find_next(&other, &found) && autosave_discard(&found, &error));
    autosave_file_free(&found);
    assert_true(autosave_write(&other, &(ArenaFile){0}, (ByteSpan){"name Other\n", 11}, &error));
    rig_run(2.1); /* the first game writes its own again */
    assert_int_equal(drafts().count, 2);
    rig_kill();

    open_at_the_offer();
    if (rig_shows("Other has changes")) /* the newer, unless both began in one millisecond */
        rig_press("Later", 0);
    rig_press("Continue", 0);
    assert_editing(AFTER);
    assert_int_equal(drafts().count, 2);
}

static void a_draft_that_cannot_be_written_is_told_of_once_and_tried_again(void **state) {
    (void)state;
    scratch_write("drafts", "a file in the folder's place");
    App *app = rig_open(OWN);
    nudge_a_piece();
    assert_contains(app->notice.text, "not being kept as you go");
    notice_show(&app->notice, "");
    rig_run(2.1);
    assert_string_equal(app->notice.text, "");
    scratch_remove(DRAFTS);
    rig_run(2.1);
    assert_contains(scratch_read(drafts().last), AFTER);
}

static void what_is_left_of_a_damaged_draft_opens_apart_from_its_file(void **state) {
    char text[PATH_SIZE];
    (void)state;
    edit_and_kill();
    SDL_strlcpy(text, scratch_read(drafts().last), sizeof text);
    *strstr(text, " radius") = '\0';
    scratch_write(drafts().last, text);
    open_at_the_offer();
    assert_true(rig_shows("damaged"));
    rig_press("Continue", 0);
    assert_editing("name Mine\r\ncircle at 425 200");
    save();
    assert_string_equal(scratch_read("own.arena"), BEFORE);
}

static void a_draft_cut_at_any_length_is_known_to_be_damaged(void **state) {
    char whole[PATH_SIZE];
    Autosave reader = {0};
    (void)state;
    edit_and_kill();
    autosave_init(&reader, FILES "/settings.txt");
    SDL_strlcpy(whole, scratch_read(drafts().last), sizeof whole);
    for (size_t length = strlen(whole); length-- > 0;) {
        AutosaveFile found = {0};
        whole[length] = '\0';
        scratch_write(drafts().last, whole);
        assert_true(autosave_find_next(&reader, &found));
        assert_true(found.is_damaged && found.arena.size <= length);
        assert_string_equal(found.original, "");
        autosave_file_free(&found);
    }
}

static void the_sample_opens_whole_and_a_later_version_is_left_alone(void **state) {
    (void)state;
    char *sample = SDL_LoadFile(SAMPLES "/workshop.draft", NULL);
    assert_true(sample && os_make_folder(DRAFTS));
    scratch_write("drafts/1.draft", sample);
    SDL_free(sample);
    scratch_write("drafts/2.draft", "# pong draft 2 of another form\n");
    open_at_the_offer();
    assert_true(rig_shows("Sample court has changes"));
    rig_press("Continue", 0);
    assert_editing("name Sample court\ncircle at 800 200 radius 40 # round\n");
    assert_string_equal(scratch_read("drafts/2.draft"), "# pong draft 2 of another form\n");
}

#define draft_test(function) cmocka_unit_test_setup_teardown(function, begin, rig_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        draft_test(killed_work_is_offered_and_goes_on_in_its_own_file),
        draft_test(a_draft_stays_until_it_is_saved_undone_or_discarded),
        draft_test(a_rescued_copy_takes_the_place_of_the_draft),
        draft_test(a_file_that_changed_since_the_draft_is_not_overwritten_unasked),
        draft_test(two_games_keep_a_draft_each),
        draft_test(a_draft_that_cannot_be_written_is_told_of_once_and_tried_again),
        draft_test(what_is_left_of_a_damaged_draft_opens_apart_from_its_file),
        draft_test(a_draft_cut_at_any_length_is_known_to_be_damaged),
        draft_test(the_sample_opens_whole_and_a_later_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
