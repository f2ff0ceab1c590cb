/* "My things": renaming, copying, deleting with a way back, scrolling, and staying current. */
#include "rig.h"
#include "support/scratch.h"

#include "os/files.h"
#include "os/os.h"

#include <string.h>

const char RIG_NAME[] = "things";

#define FILES "app_things.files"
#define CONFIG "--config " FILES "/settings.txt --window 640x360 "
#define GATES "# mine\nname Gates\nbox at 800 200 size 40 100\n"

static int begin(void **state) {
    (void)state;
    rig_empty_folder(FILES "/arenas");
    rig_empty_folder(FILES "/matches");
    rig_empty_folder(FILES "/drafts");
    scratch_begin(FILES);
    scratch_write("arenas/Gates.arena", GATES);
    return 0;
}

static Things *open_things(const char *flags) {
    App *app = rig_open(flags);
    rig_press("My things", 0);
    return &app->things;
}

static void give_name(const char *button, const char *name) {
    rig_press(button, 0);
    stack_type(&rig_app()->navigator.stack, name);
    rig_press("Done", 0);
}

static bool exists(const char *name) {
    return os_file_kind(scratch_path(name)) != FILE_IS_MISSING;
}

static const char *chosen_name(void) {
    return rig_app()->invocation->arena.name;
}

static void look_again(void) {
    for (int i = 0; i < 3; i++)
        frame_advance(rig_app(), 0.4);
}

static void write_arenas(int count) {
    char name[64];
    char text[64];
    for (int i = 0; i < count; i++) {
        (void)snprintf(name, sizeof name, "arenas/a%03d.arena", i);
        (void)snprintf(text, sizeof text, "name Number %d\n", i);
        scratch_write(name, text);
    }
}

static void the_file_the_title_and_the_settings_follow_a_new_name(void **state) {
    (void)state;
    scratch_write("arenas/Court-2.arena", "name Another\n");
    scratch_write("settings.txt", "arena = gates\n");
    open_things(CONFIG);
    rig_press("Gates", 0);
    give_name("Rename", "Court #2");
    assert_false(exists("arenas/Gates.arena"));
    assert_string_equal(scratch_read("arenas/Court-2.arena"), "name Another\n");
    assert_string_equal(scratch_read("arenas/Court-2-2.arena"),
                        "# mine\nname Court #2\nbox at 800 200 size 40 100\n");
    assert_string_equal(chosen_name(), "Court #2");

    /* Now only the settings have it. */
    open_things(CONFIG "--arena hills");
    rig_press("Court #2", 0);
    give_name("Rename", "yard");
    give_name("Rename", "Yard");
    assert_true(exists("arenas/Yard.arena"));
    assert_string_equal(chosen_name(), "Hills");
    assert_int_equal(rig_open(CONFIG)->invocation->warning_count, 0);
    assert_string_equal(chosen_name(), "Yard");
}

static void the_workshop_follows_a_new_name_and_keeps_its_changes(void **state) {
    (void)state;
    const App *app = rig_open(CONFIG "--edit Gates");
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_press("File", 0);
    rig_press("Open", 0);
    rig_press("Gates", 0);
    assert_string_equal(rig_focus(), "Edit");
    give_name("Rename", "Doors");
    rig_press("Delete", 0);
    rig_press("Undo", 0);
    rig_press("Back", 0);
    assert_true(workshop_has_unsaved(&app->workshop));
    rig_press("File", 0);
    rig_press("Save", 0);
    assert_int_equal(rig_screen(), SCREEN_WORKSHOP);
    assert_false(exists("arenas/Gates.arena"));
    assert_contains(scratch_read("arenas/Doors.arena"), "name Doors\nbox at 8");
    assert_null(strstr(scratch_read("arenas/Doors.arena"), "800 200"));
}

static void numbered_arenas_are_listed_in_the_order_of_their_numbers(void **state) {
    (void)state;
    scratch_write("arenas/Gates-10.arena", "name Gates 10\n");
    scratch_write("arenas/Gates-9.arena", "name Gates 9\n");
    Things *things = open_things(CONFIG);
    assert_string_equal(things_at(things, 0)->name, "Gates");
    assert_string_equal(things_at(things, 1)->name, "Gates 9");
    assert_string_equal(things_at(things, 2)->name, "Gates 10");
}

static void leave_a_draft_of_gates(void) {
    rig_open(CONFIG "--edit Gates");
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_run(0.3);
    rig_kill();
}

static void rename_gates_and_save_its_draft(void) {
    open_things(CONFIG);
    rig_press("Gates", 0);
    give_name("Rename", "Doors");
    rig_press("Edit", 0);
    rig_run(FRAME);
    assert_true(rig_shows("Doors has changes"));
    rig_press("Continue", 0);
    rig_press("File", 0);
    rig_press("Save", 0);
    assert_false(exists("arenas/Gates.arena"));
}

static void a_draft_follows_its_arenas_new_name(void **state) {
    (void)state;
    leave_a_draft_of_gates();
    rename_gates_and_save_its_draft();
    assert_contains(scratch_read("arenas/Doors.arena"), "name Doors\nbox at 825 200");
}

static void a_renamed_draft_still_asks_before_it_overwrites_later_changes(void **state) {
    (void)state;
    leave_a_draft_of_gates();
    scratch_write("arenas/Gates.arena", GATES "gravity 5\n");
    rename_gates_and_save_its_draft();
    assert_true(rig_shows("The file has changed"));
    assert_contains(scratch_read("arenas/Doors.arena"), "gravity 5");
}

static void a_deletion_is_undone_at_once_or_after_a_restart(void **state) {
    (void)state;
    open_things(CONFIG);
    rig_press("Gates", 0);
    rig_press("Play", 0);
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    open_things(CONFIG);
    assert_string_equal(chosen_name(), "Gates");
    rig_tap(SDL_SCANCODE_DELETE);
    assert_false(exists("arenas/Gates.arena"));
    assert_string_equal(chosen_name(), "Classic");
    assert_string_equal(rig_focus(), "Undo");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(scratch_read("arenas/Gates.arena"), GATES);
    assert_string_equal(chosen_name(), "Gates");

    rig_tap(SDL_SCANCODE_DELETE);
    rig_press("Back", 0);
    assert_string_equal(rig_title()->demo.arena.name, "Classic");
    scratch_write("arenas/Gates.arena", "name A newer one\n");
    const Things *things = open_things(CONFIG);
    assert_int_equal(rig_app()->invocation->warning_count, 0);
    rig_press("Deleted", 0);
    rig_press("Gates", 0);
    rig_press("Restore", 0);
    assert_int_equal(things->count, 0);
    assert_string_equal(scratch_read("arenas/Gates.arena"), "name A newer one\n");
    assert_string_equal(scratch_read("arenas/Gates-2.arena"), GATES);
}

static void the_latest_deletion_keeps_its_place_until_it_is_undone(void **state) {
    (void)state;
    write_arenas(4);
    Things *things = open_things(CONFIG);
    for (int i = 0; i < 2; i++) {
        rig_tap(SDL_SCANCODE_RIGHT);
        rig_tap(SDL_SCANCODE_DELETE);
    }
    assert_true(things->selected == 1 && things_at(things, 1)->where == KEPT_DELETED);
    assert_string_equal(things_at(things, 1)->name, "Number 2");
    assert_string_equal(things_at(things, 2)->name, "Number 3");
    rig_tap(SDL_SCANCODE_END);
    navigator_command(&rig_app()->navigator,
                      (Command){COMMAND_OTHER, DEVICE_KEYS, .ctrl = true, .letter = 'z'});
    assert_true(exists("arenas/a002.arena") && !exists("arenas/a001.arena"));
    assert_int_equal(things->selected, 1);
}

static void only_old_deletions_past_the_limit_are_dropped(void **state) {
    char name[64];
    (void)state;
    write_arenas(DELETED_LIMIT + 1);
    assert_true(os_make_folder(scratch_path("arenas/deleted")));
    for (int i = 0; i < 2; i++) {
        (void)snprintf(name, sizeof name, "arenas/deleted/%014.0f-old.arena",
                       (os_wall_clock() - 7.1 * 24 * 3600 + i) * 1000);
        scratch_write(name, "name Old\n");
    }
    Things *things = open_things(CONFIG);
    for (int i = 0; i <= DELETED_LIMIT; i++) {
        assert_int_equal(exists(name), i < DELETED_LIMIT);
        things->selected = i > 0; /* past the one to undo */
        assert_true(things_delete(things));
    }
    rig_press("Deleted", 0);
    assert_int_equal(things->count, DELETED_LIMIT + 1);
    assert_string_equal(things_at(things, DELETED_LIMIT)->name, "Number 0");
    rig_press("Number 50", 0);
    rig_press("Delete for good", 0);
    rig_press("Delete", 0);
    assert_int_equal(things->count, DELETED_LIMIT);
    assert_true(exists("arenas/Gates.arena"));
}

static void with_no_room_for_what_is_deleted_it_stays_until_deleted_for_good(void **state) {
    (void)state;
    scratch_write("arenas/deleted", "a file, where the folder should be");
    open_things(CONFIG);
    rig_press("Gates", 0);
    const Vec2 button = rect_center(rig_widget("Delete")->place);
    for (int i = 0; i < 3; i++) { /* the new button appears under the pointer */
        rig_point(button);
        rig_run(0.5);
    }
    assert_contains(rig_app()->notice.text, "Not deleted: Gates.arena: ");
    assert_string_equal(scratch_read("arenas/Gates.arena"), GATES);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(scratch_read("arenas/Gates.arena"), GATES);
    assert_string_equal(rig_focus(), "Delete for good");
    rig_press("Delete for good", 0);
    rig_press("Delete", 0);
    assert_false(exists("arenas/Gates.arena"));
}

static void a_built_in_arena_is_copied_and_one_from_elsewhere_is_only_forgotten(void **state) {
    (void)state;
    scratch_write("far.arena", "name Far\n");
    const Things *things = open_things(CONFIG "--arena " FILES "/far.arena");
    const int count = things->count;
    rig_press("Far", 0);
    rig_press("Forget", 0);
    assert_true(things->count == count - 1 && exists("far.arena"));
    rig_press("Classic", 0);
    rig_press("Make a copy", 0);
    rig_press("Done", 0);
    assert_contains(scratch_read("arenas/Classic-copy.arena"), "name Classic copy\n");
    give_name("Make a copy", "Classic copy");
    assert_true(rig_shows("Classic-copy-2.arena"));
    rig_press("Share", 0);
    char *link = SDL_GetClipboardText();
    assert_contains(link, "#arena=");
    SDL_free(link);
}

static void a_match_takes_any_name_and_its_file_stays_the_same(void **state) {
    static const char name[] = ".Zo\xC3\xAB: 1/2? 100%";
    char path[PATH_SIZE];
    size_t size = 0;
    size_t size_after = 0;
    (void)state;
    App *app = rig_open(CONFIG "--play --p1 easy --p2 hard --points 1 -s 2400");
    rig_finish();
    assert_true(library_add(&app->library, &app->current.tape, path, &app->notice));
    void *bytes = SDL_LoadFile(path, &size);
    rig_press("Main menu", 0);
    rig_press("My things", 0);
    rig_press("Classic", 0);
    give_name("Rename", name);
    give_name("Make a copy", "Final");
    rig_press("Delete", 0);

    const Things *things = open_things(CONFIG);
    rig_press("Deleted", 0);
    rig_press("Final", 0);
    rig_press("Restore", 0);
    rig_press("Matches", 0);
    assert_true(things->count == 2 && exists("matches/Final.pongrec"));
    rig_press(name, 0);
    rig_press("Watch", 0);
    assert_true(rig_watch()->recording.is_whole);
    void *after =
        SDL_LoadFile(scratch_path("matches/%2EZo\xC3\xAB%3A 1%2F2%3F 100%25.pongrec"), &size_after);
    assert_true(after && size_after == size && memcmp(bytes, after, size) == 0);
    SDL_free(bytes);
    SDL_free(after);
}

static void what_cannot_be_read_says_why_and_can_be_deleted(void **state) {
    (void)state;
    assert_true(os_make_folder(scratch_path("matches")));
    scratch_write("arenas/bad.arena", "bocks\n");
    scratch_write("matches/new.pongrec", RECORDING_SIGNATURE "\x02\x01\x01\x01 and so on");
    open_things(CONFIG);
    assert_true(rig_shows("Damaged bad.arena"));
    rig_press("bad.arena", 0);
    assert_true(rig_shows("Line 1: unknown keyword 'bocks'"));
    rig_press("Delete", 0);
    rig_press("Matches", 0);
    assert_true(rig_shows("Needs a later pong"));
    rig_press("new.pongrec", 0);
    rig_press("Delete", 0);
    assert_false(exists("arenas/bad.arena") || exists("matches/new.pongrec"));
}

static void what_another_window_does_shows_while_you_look(void **state) {
    (void)state;
    open_things(CONFIG);
    scratch_write("arenas/Alley.arena", "name Alley\n");
    look_again();
    assert_true(rig_shows("Alley"));
    assert_string_equal(rig_focus(), "Gates");
    rig_press("Alley", 0);
    scratch_write("arenas/Alley.arena", "name Avenue\n");
    look_again();
    assert_true(rig_shows("Avenue"));
    scratch_remove(scratch_path("arenas/Alley.arena"));
    look_again();
    assert_int_equal(rig_screen(), SCREEN_THINGS);
}

static void touch(SDL_EventType type, float y) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {type, .touchId = 1, .fingerId = 1, .x = 0.2F, .y = y}});
    rig_run(FRAME);
}

static void a_long_list_scrolls_and_reads_only_what_it_shows(void **state) {
    (void)state;
    write_arenas(USER_ARENA_LIMIT - 1);
    const Things *things = open_things(CONFIG "--reduced-motion");
    assert_true(rig_shows("Number 0 ") && !things->all[20].is_read);
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = -3}});
    rig_run(FRAME);
    assert_true(rig_shows("Number 8 ") && !rig_shows("Number 0 "));
    rig_tap(SDL_SCANCODE_HOME);

    rig_wait_for_gate();
    touch(SDL_FINGERDOWN, 0.9F);
    for (int i = 8; i > 2; i--)
        touch(SDL_FINGERMOTION, (float)i / 10);
    touch(SDL_FINGERUP, 0.3F);
    const int lifted_at = things->selected;
    look_again();
    assert_int_equal(rig_screen(), SCREEN_THINGS);
    assert_true(lifted_at > 0 && things->selected > lifted_at); /* it glides on */

    rig_point(vec2(632, 345)); /* the foot of the scroll bar */
    assert_true(rig_screen() == SCREEN_THINGS && rig_shows("Built in"));
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_END);
    assert_true(rig_shows("Built in"));
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_DOWN);
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_string_equal(rig_focus(), "Number 5");
    rig_tap(SDL_SCANCODE_UP);
    rig_tap(SDL_SCANCODE_UP);
    assert_string_equal(rig_focus(), "Arenas");
}

static void press(const VirtualPad *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down);
        rig_run(FRAME);
    }
}

static void a_controller_deletes_and_restores(void **state) {
    static VirtualPad pad;
    (void)state;
    const Things *things = open_things(CONFIG);
    rig_plug(&pad, 1);
    press(&pad, SDL_CONTROLLER_BUTTON_A);
    rig_select("Delete");
    rig_run(0.5);
    press(&pad, SDL_CONTROLLER_BUTTON_A);
    press(&pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_true(things->tab == TAB_DELETED && things->count == 1);
    for (int i = 0; i < 2; i++) {
        rig_run(0.5);
        press(&pad, SDL_CONTROLLER_BUTTON_A);
    }
    assert_string_equal(scratch_read("arenas/Gates.arena"), GATES);
}

#define files_test(function) cmocka_unit_test_setup_teardown(function, begin, rig_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        files_test(the_file_the_title_and_the_settings_follow_a_new_name),
        files_test(the_workshop_follows_a_new_name_and_keeps_its_changes),
        files_test(numbered_arenas_are_listed_in_the_order_of_their_numbers),
        files_test(a_draft_follows_its_arenas_new_name),
        files_test(a_renamed_draft_still_asks_before_it_overwrites_later_changes),
        files_test(a_deletion_is_undone_at_once_or_after_a_restart),
        files_test(the_latest_deletion_keeps_its_place_until_it_is_undone),
        files_test(only_old_deletions_past_the_limit_are_dropped),
        files_test(with_no_room_for_what_is_deleted_it_stays_until_deleted_for_good),
        files_test(a_built_in_arena_is_copied_and_one_from_elsewhere_is_only_forgotten),
        files_test(a_match_takes_any_name_and_its_file_stays_the_same),
        files_test(what_cannot_be_read_says_why_and_can_be_deleted),
        files_test(what_another_window_does_shows_while_you_look),
        files_test(a_long_list_scrolls_and_reads_only_what_it_shows),
        files_test(a_controller_deletes_and_restores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
