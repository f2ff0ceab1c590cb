#include "os/os.h"
#include "support/test.h"

#include <errno.h>
#include <string.h>
#include <time.h>

static const char PATH[] = "réglages 설정.txt";

static void assert_holds(const char *path, const char *expected) {
    char text[32] = {0};
    FILE *file = os_open(path, "rb");
    assert_non_null(file);
    assert_int_equal(fread(text, 1, sizeof text - 1, file), strlen(expected));
    assert_int_equal(fclose(file), 0);
    assert_string_equal(text, expected);
}

static void a_file_is_replaced_byte_for_byte(void **state) {
    (void)state;
    assert_true(os_replace_file(PATH, "a long first line\n", 18));
    assert_holds(PATH, "a long first line\n");
    assert_true(os_replace_file(PATH, "two\n\r\n", 6));
    assert_holds(PATH, "two\n\r\n");
}

static void a_failure_says_why(void **state) {
    (void)state;
    errno = 0;
    assert_null(os_open("없는 파일", "rb"));
    assert_int_equal(errno, ENOENT);
    errno = 0;
    assert_false(os_replace_file("no such folder/file", "x", 1));
    assert_int_equal(errno, ENOENT);
    errno = 0;
    assert_false(os_replace_file("../platform", "x", 1)); /* the folder that the test runs in */
    assert_int_not_equal(errno, 0);
}

static void the_clock_counts_from_1970(void **state) {
    (void)state;
    const time_t before = time(NULL);
    const double now = os_wall_clock();
    assert_in_range((uint64_t)now, (uint64_t)before - 1, (uint64_t)time(NULL) + 1);
}

static void paths_are_told_by_what_they_lead_to(void **state) {
    (void)state;
    assert_true(os_replace_file(PATH, "x", 1) && os_replace_file("other", "x", 1));
    assert_int_equal(os_file_kind(PATH), FILE_IS_PLAIN);
    assert_int_equal(os_file_kind("없는 파일"), FILE_IS_MISSING);
    assert_int_equal(os_file_kind("."), FILE_IS_SPECIAL);
    assert_true(os_same_file("other", "../platform/other"));
    assert_true(os_same_file("없는 파일", "../platform/없는 파일"));
    assert_false(os_same_file(PATH, "other"));
    assert_false(os_same_file("없는 파일", "../없는 파일"));
    assert_false(os_same_file("없는 파일", "missing"));
}

static void asking_about_a_write_changes_nothing(void **state) {
    (void)state;
    assert_true(os_replace_file(PATH, "kept", 4));
    assert_true(os_can_write(PATH) && os_can_write("없는 파일"));
    assert_holds(PATH, "kept");
    assert_int_equal(os_file_kind("없는 파일"), FILE_IS_MISSING);
    assert_false(os_can_write("."));
    assert_false(os_can_write("no such folder/file"));
    assert_int_equal(errno, ENOENT);
}

static void one_writer_at_a_time_has_a_file(void **state) {
    (void)state;
    assert_true(os_replace_file(PATH, "old and long", 12));
    FILE *file = os_open_exclusive(PATH);
    assert_non_null(file);
    assert_null(os_open_exclusive(PATH));
    assert_int_equal(errno, EBUSY);
    assert_holds(PATH, "old and long");
    assert_true(os_empty_file(file) && fputs("new\n", file) >= 0 && fclose(file) == 0);
    assert_holds(PATH, "new\n");
    file = os_open_exclusive(PATH);
    assert_true(file && fclose(file) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_byte_for_byte),
        cmocka_unit_test(a_failure_says_why),
        cmocka_unit_test(the_clock_counts_from_1970),
        cmocka_unit_test(paths_are_told_by_what_they_lead_to),
        cmocka_unit_test(asking_about_a_write_changes_nothing),
        cmocka_unit_test(one_writer_at_a_time_has_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
