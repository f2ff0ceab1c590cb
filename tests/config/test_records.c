/* The records file: what it holds, and that nothing in it is ever lost. */
#include "config/player_records.h"
#include "files.h"
#include "os/os.h"
#include "support/scenario.h"
#include "support/test.h"

#include <string.h>

static const char PATH[] = "test.records";
static const char FIRST_ASIDE[] = "test.records.damaged-1";
static const char SECOND_ASIDE[] = "test.records.damaged-2";
static const Records SAMPLE = {{3, 27, 46656, 19}};

static Text warnings;
static Error error;

static void collect_warning(void *context, const char *message) {
    text_add(context, "%s\n", message);
}

static const WarningSink WARNING_SINK = {collect_warning, &warnings};

static int clear(void **state) {
    (void)state;
    text_cut(&warnings, 0);
    (void)remove(PATH);
    (void)remove(FIRST_ASIDE);
    (void)remove(SECOND_ASIDE);
    return 0;
}

static void expect(const char *path, Records wanted) {
    Records records = {0};
    assert_true(records_load(path, &records, WARNING_SINK, &error));
    for (int id = 0; id < RECORD_COUNT; id++)
        assert_near(records.best[id], wanted.best[id], 0);
}

static void the_sample_opens_whole_and_is_what_a_save_writes(void **state) {
    (void)state;
    char sample[512];
    Records records = SAMPLE;
    (void)snprintf(sample, sizeof sample, "%s", file_read(SAMPLES "/records.txt"));
    file_write(PATH, sample); /* a copy, as loading may set a file aside */
    expect(PATH, SAMPLE);
    assert_int_equal(remove(PATH), 0);
    assert_true(records_save(PATH, &records, WARNING_SINK, &error));
    assert_string_equal(file_read(PATH), sample);
}

static void a_file_from_an_editor_opens(void **state) {
    (void)state;
    file_write(PATH,
               "\xEF\xBB\xBFLongest-Rally=27\r\n\r\n\tversion = 1 # ok\r\nendless-run = '19'");
    expect(PATH, (Records){{0, 27, 0, 19}});
    assert_int_equal(os_file_kind(FIRST_ASIDE), FILE_IS_MISSING);
}

static void loading_makes_no_file(void **state) {
    (void)state;
    expect(PATH, (Records){{0}});
    assert_int_equal(os_file_kind(PATH), FILE_IS_MISSING);
}

static void two_games_lose_nothing_of_each_others(void **state) {
    (void)state;
    Records first = {{3, 5, 46656, 0}};
    Records second = {{1, 27, 900, 19}};
    assert_true(records_save(PATH, &first, WARNING_SINK, &error));
    assert_true(records_save(PATH, &second, WARNING_SINK, &error));
    assert_near(second.best[RECORD_STAGES], 3, 0);
    assert_true(records_save(PATH, &first, WARNING_SINK, &error));
    expect(PATH, SAMPLE);
}

static void a_damaged_file_is_set_aside_with_the_reason(void **state) {
    static const char *const cases[][2] = {
        {"", "'version = 1' is missing"},
        {"version = 1\nlongest-ra", "test.records:2: expected 'name = value'"},
        {"version = 1\nstages-beaten = 11\n", "test.records:2: stages-beaten: "},
        {"version = 1\nlongest-rally = -1\n", "test.records:2: longest-rally: "},
        {"version = 1\nfastest-return = 46,656\n", "test.records:2: fastest-return: "},
        {"version = 1\nlongest-rely = 4\n", "longest-rally"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        clear(state);
        file_write(PATH, cases[i][0]);
        expect(PATH, (Records){{0}});
        assert_string_equal(file_read(FIRST_ASIDE), cases[i][0]);
        assert_contains(warnings.bytes, FIRST_ASIDE);
        assert_contains(warnings.bytes, cases[i][1]);
    }
}

static void damage_during_play_keeps_the_good_lines_and_every_earlier_copy(void **state) {
    (void)state;
    static const char damaged[] = "version = 1\nstages-beaten = 3\n???\n";
    Records records = {{0, 27, 46656, 19}};
    assert_true(os_replace_file(PATH, "a\0\0\0\0b\0c", 8));
    expect(PATH, (Records){{0}});
    file_write(PATH, damaged);
    assert_true(records_save(PATH, &records, WARNING_SINK, &error));
    assert_string_equal(file_read(FIRST_ASIDE), "a");
    assert_string_equal(file_read(SECOND_ASIDE), damaged);
    expect(PATH, SAMPLE);
}

static void a_later_versions_file_is_left_alone(void **state) {
    (void)state;
    static const char later[] = "medals: gold\nversion = 2\nstages-beaten = 14\n";
    Records records = SAMPLE;
    file_write(PATH, later);
    assert_false(records_load(PATH, &records, WARNING_SINK, &error));
    assert_false(records_save(PATH, &records, WARNING_SINK, &error));
    assert_contains(error.text, "later version");
    assert_string_equal(file_read(PATH), later);
    assert_int_equal(os_file_kind(FIRST_ASIDE), FILE_IS_MISSING);
}

static void each_settings_file_has_records_beside_it(void **state) {
    (void)state;
    char path[PATH_SIZE];
    assert_true(records_path("data/pong/settings.txt", path));
    assert_string_equal(path, "data/pong/records.txt");
    assert_true(records_path("data/ann.ini", path));
    assert_string_equal(path, "data/ann.ini.records");
    assert_false(records_path("", path));
    assert_false(records_path(".", path));
}

#define records_test(function) cmocka_unit_test_setup_teardown(function, clear, clear)

int main(void) {
    const struct CMUnitTest tests[] = {
        records_test(the_sample_opens_whole_and_is_what_a_save_writes),
        records_test(a_file_from_an_editor_opens),
        records_test(loading_makes_no_file),
        records_test(two_games_lose_nothing_of_each_others),
        records_test(a_damaged_file_is_set_aside_with_the_reason),
        records_test(damage_during_play_keeps_the_good_lines_and_every_earlier_copy),
        records_test(a_later_versions_file_is_left_alone),
        records_test(each_settings_file_has_records_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
