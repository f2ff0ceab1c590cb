/* The option table, flags and key names, and how flags, settings and scripts combine. */
#include "config/options.h"
#include "files.h"
#include "support/game.h"
#include "support/test.h"

static const char PATH[] = "options.ini";

static Options options;
static Invocation invocation;
static Error error;

static void every_option_has_a_name_a_good_default_and_help(void **state) {
    (void)state;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const Option *option = option_at(id);
        const char *nearest = NULL;
        assert_int_equal(option_find(option->name, &nearest), id);
        assert_true(!option->initial || options_set(&options, id, option->initial, &error));
        assert_true(option->help || option->kind == VALUE_KEY);
        assert_int_equal(option->placeholder == NULL, option->kind == VALUE_SWITCH);
    }
}

static void a_value_follows_its_flag_in_any_of_the_usual_ways(void **state) {
    (void)state;
    static const char *const forms[] = {"--ball-speed 1500", "--ball-speed=1.5e3",
                                        "-s 1500",           "-s1500",
                                        "-s=1500",           "-s 1 --ball-speed 1500.0"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_true(game_parse_flags(forms[i], &options, &error));
        assert_near(options.rules.ball_speed, 1500, 0);
        assert_int_equal(options.given, option_bit(OPTION_BALL_SPEED));
    }
    assert_true(
        game_parse_flags("--mute --replays=off --trace - --window 640X360", &options, &error));
    assert_true(options.prefs.mute && !options.prefs.replays && options.prefs.window[1] == 360);
    assert_string_equal(options.run.trace, "-");
}

static void a_bad_flag_gets_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--ball-sped 5", "did you mean '--ball-speed'?"},
        {"-headless", "did you mean '--headless'?"},
        {"--zzz", "--help lists"},
        {"fast", "unexpected 'fast'"},
        {"--ball-speed", "needs a value"},
        {"--trace --json", "--trace needs a value"},
        {"--arena=", "empty"},
        {"-s -5", "--ball-speed: -5 is out of range; expected a number from 1 to 1e9"},
        {"--paddle-size 900.1", "from 20 to 900"},
        {"--points 2.5", "not a whole number"},
        {"--p1 hrad", "did you mean 'hard'?"},
        {"--mute=maybe", "neither on nor off"},
        {"--ball 1,2,3", "X,Y,DX,DY"},
        {"--ball 1,2,3,4,5", "X,Y,DX,DY"},
        {"--ball 0,0,0,0", "cannot rest at 0,0"},
        {"--ball 1700,450,1,0", "from 0 to 1600"},
        {"--window 1280", "WxH"},
        {"--p1-up Escape", "cannot be bound"},
        {"--p1-up Spaec", "did you mean 'Space'?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(game_parse_flags(cases[i][0], &options, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static void every_key_reads_back_from_its_name(void **state) {
    (void)state;
    char name[NUMBER_SIZE];
    for (int code = 0; code < KEY_CODE_LIMIT; code++) {
        int parsed = code;
        assert_int_equal(keys_parse(keys_format(code, name), &parsed, &error), keys_can_bind(code));
        assert_int_equal(parsed, code);
    }
    assert_string_equal(keys_format(26, name), "W"); /* USB's usage codes */
    assert_string_equal(keys_format(82, name), "Up");
    assert_string_equal(keys_format(99, name), "Keypad Period");
    assert_string_equal(keys_format(229, name), "Right Shift");
}

static void binding_a_taken_key_swaps_the_two(void **state) {
    (void)state;
    options_init(&options);
    const int w = options.prefs.keys[0][CONTROL_UP];
    const int up = options.prefs.keys[1][CONTROL_UP];
    assert_int_equal(options_bind(&options, OPTION_KEYS, up),
                     option_bit(OPTION_KEYS) | option_bit(OPTION_KEYS + CONTROLS));
    assert_true(options.prefs.keys[0][CONTROL_UP] == up && options.prefs.keys[1][CONTROL_UP] == w);
}

static bool launches(const char *flags, const char *settings) {
    invocation_deinit(&invocation);
    file_write(PATH, settings);
    assert_true(game_parse_flags(flags, &options, &error));
    return invocation_init(&invocation, &options, PATH, &error);
}

static Rules rules_of(const char *flags, const char *settings) {
    assert_true(launches(flags, settings));
    return invocation_setup(&invocation).rules;
}

static void flags_win_over_settings(void **state) {
    (void)state;
    const Rules rules = rules_of("-s 500", "ball-speed = 900\npoints = 5");
    assert_true(rules.serve_speed == 500 && rules.max_speed == 1500 && rules.points == 5);
    assert_near(rules_of("--paddle-size 900", "p1-paddle-size = 100").paddle_size[0], 900, 0);
    assert_near(rules_of("-s 5000", "max-ball-speed = 2000").max_speed, 15000, 0);
    assert_near(rules_of("-s 1e9", "").max_speed, 1e9, 0);
    assert_false(rules_of("--closed=off", "closed = yes").closed);
}

static void a_key_flag_leaves_the_other_saved_keys_alone(void **state) {
    (void)state;
    char name[NUMBER_SIZE];
    assert_true(launches("--p1-up Up", "p2-up = I"));
    assert_string_equal(keys_format(invocation.options.prefs.keys[0][CONTROL_UP], name), "Up");
    assert_string_equal(keys_format(invocation.options.prefs.keys[1][CONTROL_UP], name), "I");
    assert_true(launches("--p1-up I", "p2-up = I"));
    assert_string_equal(keys_format(invocation.options.prefs.keys[1][CONTROL_UP], name), "W");
}

static void options_that_clash_are_refused(void **state) {
    (void)state;
    assert_false(launches("-s 900 --max-ball-speed 899", ""));
    assert_contains(error.text, "below the serve speed");
    assert_false(launches("--ball 79,450,1,0", ""));
    assert_contains(error.text, "inside a solid");
    assert_false(launches("--ball 800,9,1,0", ""));
    assert_false(launches("--arena hills --ball 600,880,1,0", ""));
    assert_true(launches("--ball 80,450,1,0", ""));
}

static void a_saved_arena_that_is_gone_does_not_lock_the_player_out(void **state) {
    (void)state;
    assert_true(launches("", "arena = gone.arena"));
    assert_string_equal(invocation.arena.name, "Classic");
    assert_int_equal(invocation.warning_count, 1);
    assert_false(launches("--arena gone.arena", ""));
}

static void a_headless_run_has_its_own_defaults(void **state) {
    (void)state;
    file_write("options.script", "0 p2 up");
    assert_true(launches("--headless --script options.script", ""));
    const MatchSetup setup = invocation_setup(&invocation);
    assert_true(setup.who[0] == PLAYER_NORMAL && setup.who[1] == PLAYER_HUMAN && setup.seed == 1);
    assert_int_equal(invocation_tick_limit(&invocation), 600 * 240);
    assert_true(launches("--seconds 0.503", ""));
    assert_int_equal(invocation_setup(&invocation).who[0], PLAYER_HUMAN);
    assert_int_equal(invocation_tick_limit(&invocation), 121);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_has_a_name_a_good_default_and_help),
        cmocka_unit_test(a_value_follows_its_flag_in_any_of_the_usual_ways),
        cmocka_unit_test(a_bad_flag_gets_its_cause),
        cmocka_unit_test(every_key_reads_back_from_its_name),
        cmocka_unit_test(binding_a_taken_key_swaps_the_two),
        cmocka_unit_test(flags_win_over_settings),
        cmocka_unit_test(a_key_flag_leaves_the_other_saved_keys_alone),
        cmocka_unit_test(options_that_clash_are_refused),
        cmocka_unit_test(a_saved_arena_that_is_gone_does_not_lock_the_player_out),
        cmocka_unit_test(a_headless_run_has_its_own_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
