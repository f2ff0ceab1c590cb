#include "config/arena/folder.h"
#include "config/arena/saving.h"
#include "os/files.h"
#include "os/os.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static ArenaFolder folder;
static PathList list;
static Arena arena;
static Error error;
static char path[PATH_SIZE];

static int begin(void **state) {
    (void)state;
    scratch_begin("config_arena_folder.files");
    arena_folder_init(&folder, scratch_path("settings.txt"));
    return 0;
}

static int end(void **state) {
    (void)state;
    path_list_free(&list);
    return 0;
}

static const char *listed(int index) {
    assert_true(arena_built_in_count() + index < list.count);
    return arena_short_name(list.paths[arena_built_in_count() + index], path);
}

static const char *resolve(const char *name) {
    (void)snprintf(path, sizeof path, "%s", name);
    return arena_folder_resolve(&folder, path, &arena, (WarningSink){NULL, NULL}, &error)
               ? arena.name
               : error.text;
}

static AddOutcome drop(const char *name, const char *text) {
    return arena_add_file(&folder, scratch_write(name, text), path, &error);
}

static void the_folder_follows_the_built_in_arenas_in_order(void **state) {
    static const char *const files[] = {"arenas/b-2.arena",     "arenas/Z.ARENA",
                                        "arenas/b.arena",       "arenas/classic.arena",
                                        "arenas/.hidden.arena", "arenas/notes.txt"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(files); i++)
        scratch_write(files[i], "name Mine\n");
    assert_true(arena_list_read(&list, &folder, &error));
    assert_string_equal(list.paths[0], "classic");
    assert_int_equal(list.count - arena_built_in_count(), 4);
    assert_string_equal(listed(0), "b");
    assert_string_equal(listed(1), "b-2");
    assert_string_equal(listed(2), "classic.arena");
    assert_string_equal(listed(3), "Z");
    assert_int_equal(arena_list_find(&list, scratch_path("arenas/b-2.arena")),
                     arena_built_in_count() + 1);
}

static void a_name_finds_a_file_but_never_hides_a_built_in_arena(void **state) {
    (void)state;
    scratch_write("arenas/classic.arena", "name Mine\n");
    scratch_write("arenas/gates.arena", "name Gates\n");
    scratch_write("arenas/bad.arena", "name Bad\nbocks\n");
    assert_string_equal(resolve("classic"), "Classic");
    assert_string_equal(resolve("classic.arena"), "Mine");
    assert_string_equal(resolve("GATES"), "Gates");
    assert_true(os_same_file(path, scratch_path("arenas/gates.arena")));
    assert_contains(resolve("bad"), "arenas/bad.arena:2: unknown keyword 'bocks'");
    assert_contains(resolve("gone"), "unknown arena 'gone'");
}

static void an_arena_is_found_by_the_name_inside_it(void **state) {
    (void)state;
    assert_int_equal(arena_add_text(&folder, "link", "name Court #2\n", path, &error), ARENA_ADDED);
    scratch_write("arenas/bad.arena", "bocks\nname Not yet\n");
    scratch_write("arenas/other.arena", "name Court-2\n");
    assert_string_equal(resolve("court #2"), "Court #2");
    assert_string_equal(os_file_name(path), "Court-2.arena");
    assert_string_equal(resolve("Court-2"), "Court #2"); /* a file's name comes first */
    assert_contains(resolve("Not yet"), "bad.arena:1: unknown keyword");
    scratch_write("arenas/copy.arena", "name Court #2\n");
    assert_contains(resolve("Court #2"), "are named 'Court #2'; give the file's name");
    assert_contains(error.text, "copy.arena");
}

static void past_the_limit_the_first_are_listed_and_none_is_added(void **state) {
    (void)state;
    for (int i = 0; i <= USER_ARENA_LIMIT; i++) {
        assert_true(arena_list_read(&list, &folder, &error));
        (void)snprintf(path, sizeof path, "arenas/%03d.arena", USER_ARENA_LIMIT - i);
        scratch_write(path, "name Many\n");
    }
    assert_false(arena_list_read(&list, &folder, &error));
    assert_contains(error.text, "first 200 of your 201 arenas");
    assert_int_equal(list.count - arena_built_in_count(), USER_ARENA_LIMIT);
    assert_string_equal(listed(USER_ARENA_LIMIT - 1), "199");
    assert_string_equal(resolve("200"), "Many");
    assert_int_equal(drop("new.arena", "name New\n"), ARENA_NOT_STORED);
    assert_contains(error.text, "limit of 200");
}

static void adding_overwrites_nothing_and_copies_nothing_twice(void **state) {
    (void)state;
    scratch_write("arenas/gates.arena", "a broken one, in the works\n");
    assert_int_equal(drop("gates.arena", "name New # mine\r\n"), ARENA_ADDED);
    assert_string_equal(scratch_read("arenas/gates.arena"), "a broken one, in the works\n");
    assert_string_equal(scratch_read("arenas/gates-2.arena"), "name New # mine\r\n");
    assert_int_equal(drop("renamed.arena", "name New # mine\n"), ARENA_ALREADY_THERE);
    assert_string_equal(os_file_name(path), "gates-2.arena");
    assert_int_equal(drop("bad.arena", "bocks\n"), ARENA_REFUSED);
    assert_contains(error.text, "bad.arena:1: unknown keyword");
    assert_int_equal(arena_add_file(&folder, folder.path, path, &error), ARENA_REFUSED);
    assert_true(arena_list_read(&list, &folder, &error));
    assert_int_equal(list.count - arena_built_in_count(), 2);
    assert_false(os_create_file(scratch_path("arenas/gates.arena"), "x", 1));
}

static void an_added_file_gets_a_plain_name_in_the_folder(void **state) {
    static const char *const cases[][2] = {{"name ../../My $(own) court!", "My-own-court.arena"},
                                           {"name classic", "classic-2.arena"},
                                           {"name ...", "arena.arena"}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(arena_add_text(&folder, "link", cases[i][0], path, &error), ARENA_ADDED);
        assert_string_equal(path + strlen(folder.path) + 1, cases[i][1]);
    }
}

static void the_latest_files_from_elsewhere_are_remembered_once_each(void **state) {
    char recent[PATH_SIZE] = "";
    (void)state;
    assert_false(arena_recent_add(recent, &folder, "classic"));
    assert_false(arena_recent_add(recent, &folder, scratch_write("arenas/in.arena", "")));
    assert_true(arena_recent_add(recent, &folder, scratch_write("a#b.arena", "")));
    for (int i = 0; i <= RECENT_ARENA_LIMIT; i++) {
        (void)snprintf(path, sizeof path, "%d.arena", i);
        assert_true(arena_recent_add(recent, &folder, scratch_write(path, "")));
        assert_false(arena_recent_add(recent, &folder, scratch_path(path)));
    }
    assert_int_equal(remove(scratch_path("8.arena")), 0);
    arena_recent_add_to_list(recent, &list);
    assert_int_equal(list.count, RECENT_ARENA_LIMIT - 1);
    assert_string_equal(os_file_name(list.paths[0]), "7.arena");
    assert_string_equal(os_file_name(list.paths[list.count - 1]), "1.arena");
}

static void save_over(const char *old) {
    ArenaFile file = {0};
    assert_true(arena_file_open(&file, scratch_write("arenas/a.arena", old), &error));
    assert_int_equal(arena_file_save(&file, (ByteSpan){"name B\n", 7}, false, &error), SAVE_DONE);
    assert_int_equal(arena_file_save(&file, (ByteSpan){"name C\n", 7}, false, &error), SAVE_DONE);
    assert_string_equal(scratch_read("arenas/a.arena"), "name C\n");
    arena_file_close(&file);
}

static void a_save_keeps_the_original_of_a_file_that_was_not_utf8(void **state) {
    static const char korean[] = "name \xBA\xAE\xB5\xB9\r\n"; /* in CP949 */
    static const char mixed[] = "\xEF\xBB\xBFname \xC3\xA9 \xE9\n";
    (void)state;
    save_over("name \xC3\xA9\n");
    save_over(korean);
    save_over(mixed);
    assert_string_equal(scratch_read("arenas/a.arena.original"), korean);
    assert_string_equal(scratch_read("arenas/a.arena.original-2"), mixed);
    assert_int_equal(os_file_kind(scratch_path("arenas/a.arena.original-3")), FILE_IS_MISSING);
    assert_true(arena_list_read(&list, &folder, &error));
    assert_int_equal(list.count - arena_built_in_count(), 1);
}

#define folder_test(function) cmocka_unit_test_setup_teardown(function, begin, end)

static void a_name_is_found_in_any_case_and_as_a_mac_spells_it(void **state) {
    (void)state;
    scratch_write("arenas/Арена.arena", "name First\n");
    scratch_write("arenas/\u1107\u1167\u11A8-e\u0301.arena", "name Second\n");
    assert_string_equal(resolve("арена"), "First");
    assert_string_equal(resolve("벽-É"), "Second");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(the_folder_follows_the_built_in_arenas_in_order),
        folder_test(a_name_finds_a_file_but_never_hides_a_built_in_arena),
        folder_test(a_name_is_found_in_any_case_and_as_a_mac_spells_it),
        folder_test(an_arena_is_found_by_the_name_inside_it),
        folder_test(past_the_limit_the_first_are_listed_and_none_is_added),
        folder_test(adding_overwrites_nothing_and_copies_nothing_twice),
        folder_test(an_added_file_gets_a_plain_name_in_the_folder),
        folder_test(a_save_keeps_the_original_of_a_file_that_was_not_utf8),
        folder_test(the_latest_files_from_elsewhere_are_remembered_once_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
