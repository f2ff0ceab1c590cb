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
static const Records SAMPLE = {
    {27, 1e9, 19}, .stages = {{3, 0, 0, 0}, {1, 2, 0, 0}, {0, 3, 0, 0}, [5] = {0, 0, 1, 0}}};
static const Records ASSISTED_SAMPLE = {
    {40, 2400, 19}, {{3, 0, 0, 1}, {2, 2, 0, 2}, {1, 0, 0, 0}}, {13, 0, 19}};

static Text warnings;
static Error error;

static void collect_warning(void *context, const Error *message) {
    text_add(context, "%s\n", message->text);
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
    for (int id = 0; id < RECORD_COUNT; id++) {
        assert_near(records.best[id], wanted.best[id], 0);
        assert_near(records.assisted[id], wanted.assisted[id], 0);
    }
    assert_memory_equal(records.stages, wanted.stages, sizeof wanted.stages);
}

static void the_sample_opens_whole_and_is_what_a_save_writes(void **state) {
    (void)state;
    char sample[512];
    Records records = ASSISTED_SAMPLE;
    (void)snprintf(sample, sizeof sample, "%s", file_read(SAMPLES "/records-2.txt"));
    file_write(PATH, sample); /* a copy, as loading may set a file aside */
    expect(PATH, SAMPLE);
    (void)snprintf(sample, sizeof sample, "%s", file_read(SAMPLES "/records-3.txt"));
    file_write(PATH, sample);
    expect(PATH, ASSISTED_SAMPLE);
    assert_int_equal(remove(PATH), 0);
    assert_true(records_save(PATH, &records, WARNING_SINK, &error));
    assert_string_equal(file_read(PATH), sample);
}

static void the_released_sample_opens_whole_and_is_rewritten_by_a_new_record(void **state) {
    (void)state;
    char sample[512];
    /* Pip, Slab and Carom are won, and Dice was open. Anvil now comes before Carom. */
    Records wanted = {
        {27, 46656, 19},
        .stages = {{1, 0, 0, 0}, {1, 0, 0, 0}, {0, 0, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}}};
    Records records = {0};
    (void)snprintf(sample, sizeof sample, "%s", file_read(SAMPLES "/records.txt"));
    file_write(PATH, sample);
    expect(PATH, wanted);
    assert_true(records_save(PATH, &records, WARNING_SINK, &error));
    assert_string_equal(file_read(PATH), sample);
    records.stages[2].losses = wanted.stages[2].losses = 1;
    assert_true(records_save(PATH, &records, WARNING_SINK, &error));
    assert_contains(file_read(PATH), "version = 3");
    expect(PATH, wanted);
    assert_int_equal(os_file_kind(FIRST_ASIDE), FILE_IS_MISSING);
}

static void every_stage_that_the_release_had_won_or_opened_still_is(void **state) {
    static const char *const released[] = {"Pip",   "Slab",  "Carom", "Dice",   "Hopper",
                                           "Anvil", "Mason", "Joker", "Vector", "Kernel"};
    (void)state;
    for (int beaten = 0; beaten <= 10; beaten++) {
        char text[64];
        Records records = {.best = {1}};
        (void)snprintf(text, sizeof text, "version = 1\nstages-beaten = %d\n", beaten);
        file_write(PATH, text);
        assert_true(records_save(PATH, &records, WARNING_SINK, &error));
        records = (Records){0};
        assert_true(records_load(PATH, &records, WARNING_SINK, &error));
        for (int place = 0; place < 10; place++) {
            int stage = 0;
            while (!strstr(tour_stage(stage)->opponent, released[place]))
                assert_true(++stage < TOUR_STAGES);
            assert_int_equal(records.stages[stage].stars, place < beaten);
            assert_true(place > beaten || tour_is_unlocked(records.stages, stage));
        }
    }
}

static void save_rally(double rally, int stars, bool is_assisted) {
    Records records = {.best = {rally}, .stages = {{.stars = stars}}};
    if (is_assisted)
        records_mark_assisted(&records);
    assert_true(records_save(PATH, &records, WARNING_SINK, &error));
}

static void an_assisted_record_keeps_the_unaided_one_until_that_equals_it(void **state) {
    (void)state;
    save_rally(10, 1, false);
    save_rally(10, 1, true);
    expect(PATH, (Records){.best = {10}, .stages = {{.stars = 1}}});
    save_rally(30, 3, true);
    expect(PATH, (Records){{30}, {{.stars = 3, .assisted_stars = 2}}, {20}});
    save_rally(25, 2, false);
    expect(PATH, (Records){{30}, {{.stars = 3, .assisted_stars = 1}}, {5}});
    save_rally(30, 3, false);
    expect(PATH, (Records){.best = {30}, .stages = {{.stars = 3}}});
    assert_null(strstr(file_read(PATH), "assisted"));
}

static void a_file_from_an_editor_opens(void **state) {
    (void)state;
    file_write(PATH,
               "\xEF\xBB\xBFLongest-Rally=27\r\n\r\n\tversion = 1 # ok\r\nendless-run = '19'");
    expect(PATH, (Records){.best = {27, 0, 19}});
    assert_int_equal(os_file_kind(FIRST_ASIDE), FILE_IS_MISSING);
}

static void loading_makes_no_file(void **state) {
    (void)state;
    expect(PATH, (Records){0});
    assert_int_equal(os_file_kind(PATH), FILE_IS_MISSING);
}

static void two_games_lose_nothing_of_each_others(void **state) {
    (void)state;
    Records first = {{5, 1e9, 0}, .stages = {{3, 0, 0, 0}, {0, 2, 0, 0}, {0, 1, 0, 0}}};
    Records second = {{27, 900, 19},
                      .stages = {{1, 0, 0, 0}, {1, 0, 0, 0}, {0, 3, 0, 0}, [5] = {0, 0, 1, 0}}};
    assert_true(records_save(PATH, &first, WARNING_SINK, &error));
    assert_true(records_save(PATH, &second, WARNING_SINK, &error));
    assert_int_equal(second.stages[0].stars, 3);
    assert_true(records_save(PATH, &first, WARNING_SINK, &error));
    expect(PATH, SAMPLE);
}

static void a_damaged_file_is_set_aside_with_the_reason(void **state) {
    static const char *const cases[][2] = {
        {"", "'version = 3' is missing"},
        {"version = 1\nlongest-ra", "test.records:2: expected 'name = value'"},
        {"version = 1\nstages-beaten = 11\n", "test.records:2: stages-beaten: "},
        {"version = 1\nlongest-rally = -1\n", "test.records:2: longest-rally: "},
        {"version = 1\nfastest-return = 46,656\n", "test.records:2: fastest-return: "},
        {"version = 2\npip-stars = 4\n", "test.records:2: pip-stars: "},
        {"version = 2\npip-star = 1\n", "did you mean 'pip-stars'"},
        {"version = 1\nlongest-rely = 4\n", "longest-rally"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        clear(state);
        file_write(PATH, cases[i][0]);
        expect(PATH, (Records){0});
        assert_string_equal(file_read(FIRST_ASIDE), cases[i][0]);
        assert_contains(warnings.bytes, FIRST_ASIDE);
        assert_contains(warnings.bytes, cases[i][1]);
    }
}

static void damage_during_play_keeps_the_good_lines_and_every_earlier_copy(void **state) {
    (void)state;
    static const char damaged[] = "version = 2\npip-stars = 3\n???\n";
    Records records = SAMPLE;
    records.stages[0].stars = 0;
    assert_true(os_replace_file(PATH, "a\0\0\0\0b\0c", 8));
    expect(PATH, (Records){0});
    file_write(PATH, damaged);
    assert_true(records_save(PATH, &records, WARNING_SINK, &error));
    assert_string_equal(file_read(FIRST_ASIDE), "a");
    assert_string_equal(file_read(SECOND_ASIDE), damaged);
    expect(PATH, SAMPLE);
}

static void a_later_versions_file_is_left_alone(void **state) {
    (void)state;
    static const char later[] = "medals: gold\nversion = 4\npip-stars = 5\n";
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
        records_test(the_released_sample_opens_whole_and_is_rewritten_by_a_new_record),
        records_test(every_stage_that_the_release_had_won_or_opened_still_is),
        records_test(an_assisted_record_keeps_the_unaided_one_until_that_equals_it),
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
