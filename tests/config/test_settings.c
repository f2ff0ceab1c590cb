/* Loading and saving the settings file. */
#include "files.h"
#include "support/test.h"

#include <string.h>

static const char PATH[] = "settings.ini";

static Options options, other;
static Error error;

static void expect_alike(const Options *a, const Options *b, int id, bool alike) {
    char first[PATH_SIZE];
    char second[PATH_SIZE];
    options_format(a, id, first);
    options_format(b, id, second);
    if ((strcmp(first, second) == 0) != alike)
        fail_msg("%s: '%s' and '%s'", option_at(id)->name, first, second);
}

static void expect_sample_whole(const char *path, OptionSet newer) {
    static Options defaults;
    options_init(&defaults);
    assert_string_equal(file_load_settings(path, &options), "");
    assert_true(options.rules.ball_speed == 1250.5 && options.rules.own_paddle_size[0] == 260);
    assert_true(options.prefs.theme == THEME_1972 && options.prefs.keys[1][CONTROL_ACTION] == 135);
    (void)remove(PATH);
    assert_true(settings_save(PATH, &options, options.given, &error));
    assert_string_equal(file_load_settings(PATH, &other), "");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!option_at(id)->flag_only) {
            expect_alike(&options, &defaults, id, (newer & option_bit(id)) != 0);
            expect_alike(&options, &other, id, true);
        }
    }
}

static void the_sample_sets_every_setting_and_survives_a_save(void **state) {
    (void)state;
    const OptionSet assists = option_bit(OPTION_LANGUAGE) | option_bit(OPTION_TEXT_SIZE) |
                              option_bit(OPTION_HIGH_CONTRAST) | option_bit(OPTION_GAME_SPEED) |
                              option_bit(OPTION_BALL_SIZE) | option_bit(OPTION_WIDE_SWING);
    OptionSet doubles =
        assists | option_bit(OPTION_DOUBLES) | option_bit(OPTION_P3) | option_bit(OPTION_P4);
    for (int id = OPTION_KEYS + SIDES * CONTROLS; id < OPTION_COUNT; id++)
        doubles |= option_bit(id);
    const OptionSet fast = doubles | option_bit(OPTION_WARNING);
    const OptionSet computer = fast | option_bit(OPTION_TITLE_P1) | option_bit(OPTION_TITLE_P2);
    const OptionSet of_arenas = computer | option_bit(OPTION_ARENA_FILES) | option_bit(OPTION_SITE);
    expect_sample_whole(SAMPLES "/settings.ini",
                        option_bit(OPTION_RULES) | option_bit(OPTION_PICKUPS) | of_arenas);
    expect_sample_whole(SAMPLES "/smash-settings.ini", of_arenas);
    expect_sample_whole(SAMPLES "/arena-settings.ini", computer);
    expect_sample_whole(SAMPLES "/computer-settings.ini", fast);
    expect_sample_whole(SAMPLES "/fast-settings.ini", doubles);
    expect_sample_whole(SAMPLES "/doubles-settings.ini", assists);
    expect_sample_whole(SAMPLES "/assist-settings.ini", 0);
}

static void a_bad_line_is_reported_and_the_rest_applies(void **state) {
    (void)state;
    file_write(PATH, "volume = loud\nPoints=5\ncolour = red\nnonsense\nheadless = on\n"
                     "theme = \"1972\"\nmax-ball-speed = 5\nvolum = 3");
    const char *warnings = file_load_settings(PATH, &options);
    assert_contains(warnings, "settings.ini:1: volume: 'loud' is not a number");
    assert_contains(warnings, "settings.ini:3: unknown setting 'colour'");
    assert_contains(warnings, "settings.ini:4: expected 'name = value'");
    assert_contains(warnings, "settings.ini:5: 'headless' works only as a flag");
    assert_contains(warnings, "settings.ini:7: max-ball-speed is below");
    assert_contains(warnings, "settings.ini:8: unknown setting 'volum' (did you mean 'volume'?)");
    assert_int_equal(options.given, option_bit(OPTION_POINTS) | option_bit(OPTION_THEME));
    assert_true(options.rules.points == 5 && options.prefs.theme == THEME_1972 &&
                options.prefs.volume == 70);
}

static void a_save_touches_only_what_changed(void **state) {
    (void)state;
    file_write(PATH,
               "# mine\nvolume = loud\npoints = 3\n\ncolour = red\nPOINTS=5  # short\nfps = 30");
    file_load_settings(PATH, &options);
    options.rules.points = 21;
    options.prefs.volume = 10;
    options.prefs.fps = 144; /* as a flag would */
    assert_true(settings_save(PATH, &options, option_bit(OPTION_POINTS) | option_bit(OPTION_VOLUME),
                              &error));
    assert_string_equal(file_read(PATH), "# mine\nvolume = loud\npoints = 3\n\ncolour = red\n"
                                         "points = 21  # short\nfps = 30\nvolume = 10\n");
}

static void any_run_of_rebindings_reads_back(void **state) {
    (void)state;
    Random random = {1};
    file_write(PATH, "");
    options_init(&options);
    for (int i = 0; i < 60; i++) {
        const int id = OPTION_KEYS + random_below(&random, PLAYER_LIMIT * CONTROLS);
        const int code = 4 + random_below(&random, 23); /* A to W */
        assert_true(settings_save(PATH, &options, options_bind(&options, id, code), &error));
        assert_string_equal(file_load_settings(PATH, &other), "");
        assert_memory_equal(options.prefs.keys, other.prefs.keys, sizeof options.prefs.keys);
    }
}

static void a_save_that_cannot_be_made_says_where(void **state) {
    (void)state;
    options_init(&options);
    assert_false(settings_exist("absent/settings.ini"));
    assert_false(settings_save("absent/settings.ini", &options, option_bit(OPTION_MUTE), &error));
    assert_contains(error.text, "absent/settings.ini: ");
}

/* Saves one option from a game that has never read the file, and loads the file into `other`. */
static void save_and_load(int id, const char *value) {
    options_init(&options);
    assert_true(options_set(&options, id, value, &error));
    assert_true(settings_save(PATH, &options, option_bit(id), &error));
    assert_string_equal(file_load_settings(PATH, &other), "");
    expect_alike(&options, &other, id, true);
}

static void a_top_speed_gives_way_to_the_serve_speed_and_comes_back(void **state) {
    (void)state;
    file_write(PATH, "max-ball-speed = 1000 # mine\n");
    save_and_load(OPTION_BALL_SPEED, "1200");
    assert_near(options_rules(&other).max_speed, 1200, 0);
    save_and_load(OPTION_MUTE, "on");
    save_and_load(OPTION_BALL_SPEED, "1e9");
    save_and_load(OPTION_BALL_SPEED, "1100");
    assert_near(options_rules(&other).max_speed, 1100, 0);
    save_and_load(OPTION_BALL_SPEED, "900");
    assert_string_equal(file_read(PATH),
                        "max-ball-speed = 1000 # mine\nball-speed = 900\nmute = on\n");
}

static void a_key_that_the_file_gives_to_another_control_is_swapped(void **state) {
    (void)state;
    file_write(PATH, "p1-up = E\np2-up = T\n");
    save_and_load(OPTION_KEYS, "T");
    assert_string_equal(file_read(PATH), "p1-up = T\np2-up = E\n");
    file_write(PATH, "p1-up = E\np2-up = T\np2-down = T\n");
    save_and_load(OPTION_KEYS, "T");
}

static void a_value_reads_back_or_is_not_saved(void **state) {
    (void)state;
    static const char *const fine[] = {" padded ", "'quoted'", "\"quoted\"", "a = b",
                                       "\"",       "court #1", "a # \"b\""};
    static const char *const unfit[] = {"a\nmute = on", "a\rb", "caf\xe9"};
    file_write(PATH, "");
    for (size_t i = 0; i < COUNT_OF(fine); i++)
        save_and_load(OPTION_ARENA, fine[i]);
    file_write(PATH, "arena = hills\n");
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        assert_true(options_set(&options, OPTION_ARENA, unfit[i], &error));
        assert_false(settings_save(PATH, &options, option_bit(OPTION_ARENA), &error));
        assert_contains(error.text, "cannot hold this value of 'arena'");
        assert_string_equal(file_read(PATH), "arena = hills\n");
    }
}

static void a_save_never_takes_the_file_over_the_size_limit(void **state) {
    (void)state;
    static char text[READER_SIZE_LIMIT + 1];
    memset(text, '#', READER_SIZE_LIMIT);
    file_write(PATH, text);
    options_init(&options);
    assert_false(settings_save(PATH, &options, option_bit(OPTION_MUTE), &error));
    assert_string_equal(file_load_settings(PATH, &other), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_sets_every_setting_and_survives_a_save),
        cmocka_unit_test(a_bad_line_is_reported_and_the_rest_applies),
        cmocka_unit_test(a_save_touches_only_what_changed),
        cmocka_unit_test(any_run_of_rebindings_reads_back),
        cmocka_unit_test(a_save_that_cannot_be_made_says_where),
        cmocka_unit_test(a_top_speed_gives_way_to_the_serve_speed_and_comes_back),
        cmocka_unit_test(a_key_that_the_file_gives_to_another_control_is_swapped),
        cmocka_unit_test(a_value_reads_back_or_is_not_saved),
        cmocka_unit_test(a_save_never_takes_the_file_over_the_size_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
