/* Settings, arenas, scripts and flags as people type them: each reads as its clean form, or gets a
   message with both readings. */
#include "config/arena/link.h"
#include "config/arena/source.h"
#include "config/script_file.h"
#include "files.h"
#include "support/game.h"
#include "support/scenario.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char PATH[] = "typed.txt";

static Arena arena, clean;
static Options options, other;
static Invocation invocation;
static Error error;
static Text warnings;

static void collect_warning(void *context, const Error *message) {
    text_add(context, "%s\n", message->text);
}

/* Returns the error, or "" on success. */
static const char *read_arena(const char *text, Arena *into) {
    Reader reader;
    text_cut(&warnings, 0);
    assert_true(reader_open_bytes(&reader, "a", text, strlen(text), &error));
    reader_set_warning_sink(&reader, (WarningSink){collect_warning, &warnings});
    const bool good = arena_parse(&reader, into, &error);
    reader_close(&reader);
    return good ? "" : error.text;
}

static void expect_same_arena(const char *typed) {
    bool same = arena.piece_count == clean.piece_count && arena.zone_count == clean.zone_count &&
                arena.pickups == clean.pickups && arena.gravity == clean.gravity &&
                arena.look == clean.look && arena.ball_radius == clean.ball_radius &&
                arena.serve.x == clean.serve.x && arena.serve.y == clean.serve.y &&
                arena.zone_accelerations[0].y == clean.zone_accelerations[0].y;
    for (int i = 0; same && i < arena.piece_count; i++) {
        const Piece *a = &arena.pieces[i];
        const Piece *b = &clean.pieces[i];
        same = a->box.center.x == b->box.center.x && a->box.center.y == b->box.center.y &&
               a->box.half.x == b->box.half.x && a->box.half.y == b->box.half.y &&
               a->box.radius == b->box.radius && a->angle == b->angle && a->spin == b->spin &&
               a->period == b->period && a->hits == b->hits && a->bounce == b->bounce;
    }
    if (!same)
        fail_msg("'%s' is misread", typed);
}

static void an_arena_line_reads_as_its_clean_form(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"gravity = 25", "gravity 25"},
        {"gravity:25;", "gravity 25"},
        {"gravity 1,200.5 units/s²", "gravity 1200.5"},
        {"look: \"beach\"", "look beach"},
        {"ball: radius=12,5", "ball radius 12.5"},
        {"circle at 300 200 radius 30,5", "circle at 300 200 radius 30.5"},
        {"circle at 300,5 200,25 radius 9", "circle at 300.5 200.25 radius 9"},
        {"circle at 300,200 radius 9", "circle at 300 200 radius 9"},
        {"circle: at (300, 200), radius: 9px; hits 2", "circle at 300 200 radius 9 hits 2"},
        {"circle at 300.125 200.500 radius 9.000", "circle at 300.125 200.5 radius 9"},
        {"serve at 700.5,400", "serve at 700.5 400"},
        {"wall 800,330 860,390", "wall 800 330 860 390"},
        {"wall 800,330, 860,390, 900,300 bounce 1,5x", "wall 800 330 860 390 900 300 bounce 1.5"},
        {"wall 800,330,860,390", "wall 800 330 860 390"},
        {"wall 300,-5 400,50 500,60 600,70", "wall 300 -5 400 50 500 60 600 70"},
        {"wall 800 330; 860 390; 900 300", "wall 800 330 860 390 900 300"},
        {"wall 300,5 0 500,5 120", "wall 300.5 0 500.5 120"},
        {"box at 800 200 size 200x16 angle 45°", "box at 800 200 size 200 16 angle 45"},
        {"box at 800 200 size 200,5 × 16 angle 45 deg", "box at 800 200 size 200.5 16 angle 45"},
        {"box at 800 200 size 99 X 9 spin –120°/s", "box at 800 200 size 99 9 spin -120"},
        {"bricks at 800 200 size 80×90 grid 2x3", "bricks at 800 200 size 80 90 grid 2 3"},
        {"circle at 300 200 radius 9 slide 0,99 every 2,5 s",
         "circle at 300 200 radius 9 slide 0 99 every 2.5"},
        {"zone at 9 9 size 9 9 push 0,–600", "zone at 9 9 size 9 9 push 0 -600"},
        {"pickups grow, blaster", "pickups grow blaster"},
        {"pickups = grow,blaster ; split", "pickups grow blaster"},
        {"; a note\n// another\n,,,\ngravity 5 // more\nlook beach#most", "gravity 5\nlook beach"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(read_arena(cases[i][1], &clean), "");
        assert_string_equal(read_arena(cases[i][0], &arena), "");
        assert_string_equal(warnings.bytes, "");
        expect_same_arena(cases[i][0]);
    }
}

static void an_ambiguous_arena_line_gets_both_readings(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"gravity 1,200", "a:1: gravity: '1,200' could be 1.2 or 1200"},
        {"wall 800,5 330,5 860,5 390,5", "could be the point 800 5 or the number 800.5"},
        {"wall 100 50 200,60 300,70", "could be the point 200 60 or the number 200.60"},
        {"circle at 300 200 radius ,5", "',5' is not a number"},
        {"circle at 300 200 radius 45°", "'45°' is not a number"},
        {"gravity 5; a note", "';' starts a comment only after a space"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(read_arena(cases[i][0], &arena), cases[i][1]);
    assert_string_equal(read_arena("gravity 1.800", &arena), "");
    assert_near(arena.gravity, 1.8, 0);
    assert_contains(warnings.bytes,
                    "a:1: gravity is read as 1.8, but '1.800' could be 1.8 or 1800");
}

static void a_name_keeps_all_of_its_text(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"name Court #2", "Court #2"},
        {"name Court #2  # a note", "Court #2"},
        {"name #1 ## a note", "#1"},
        {"name C# ", "C#"},
        {"name Gates #", "Gates"},
        {"name \"C# major\" # a note", "C# major"},
        {"name = Gates", "Gates"},
        {"NAME: Gates", "Gates"},
        {"name=Gates", "Gates"},
        {"name :Gates", "Gates"},
        {"name, Gates", "Gates"},
        {"name;Gates", "Gates"},
        {"name = \"Gates\"", "Gates"},
        {"\"name\": \"Gates\"", "Gates"},
        {"  \"name\" : \"Court #2\", // a note", "Court #2"},
        {"'name','C# major'", "C# major"},
        {"[name] Gates", "Gates"},
        {"; name Old\nname Gates # 2 of them", "Gates"},
        {"name \"C# major\" # 2", "C# major"},
        {"name :-)", ":-)"},
        {"name === Gates ===", "=== Gates ==="},
        {"name \"Gates\"", "\"Gates\""},
        {"name (A) – b ; c: 1,5 // d", "(A) – b ; c: 1,5 // d"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(read_arena(cases[i][0], &arena), "");
        assert_string_equal(warnings.bytes, "");
        assert_string_equal(arena.name, cases[i][1]);
        assert_string_equal(read_arena(arena.text, &clean),
                            ""); /* as a recording or a guest does */
        assert_string_equal(clean.name, cases[i][1]);
    }
    assert_string_equal(read_arena("about C# major", &arena), "");
    assert_string_equal(arena.about, "C");
    assert_contains(warnings.bytes, "a:1: this is read as 'C' and a comment");
    assert_contains(warnings.bytes, "\"C# major\"");
    assert_string_equal(read_arena("name Court # 2", &arena), "");
    assert_string_equal(arena.name, "Court");
    assert_contains(warnings.bytes, "put it in quotes: \"Court # 2\"");
}

static void any_name_survives_an_edit_and_a_link(void **state) {
    (void)state;
    static const char *const names[] = {"Court #2", "Court # 2", "C#",       "#",   "= Gates", ":D",
                                        "\"#2\"",   "a ; b",     "it's # 1", ", b", "\"a\""};
    ArenaSource source = {0};
    assert_true(source_open(&source, "name A # mine\n", strlen("name A # mine\n"), &error));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(source_set(&source, "name", names[i]));
        assert_string_equal(source_value(&source, "name"), names[i]);
        assert_contains(source.text, " # mine\n");
        char *link = arena_link_make("", source.text, &error);
        char *text = arena_link_read(link + strlen("#arena="), &error);
        assert_string_equal(read_arena(text, &arena), "");
        assert_string_equal(arena.name, names[i]);
        free(text);
        free(link);
    }
    source_close(&source);
}

static const char *read_settings(const char *text) {
    file_write(PATH, text);
    return file_load_settings(PATH, &options);
}

static void expect_option(const Options *from, const char *name, const char *expected) {
    char value[PATH_SIZE];
    const char *nearest = NULL;
    options_format(from, option_find(name, &nearest), value);
    assert_string_equal(value, expected);
}

static void a_setting_reads_as_its_clean_form_and_survives_a_save(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"ball-speed: 1200", "ball-speed", "1200"},
        {"ball-speed 1200 ; a note", "ball-speed", "1200"},
        {"--ball-speed=1 200", "ball-speed", "1200"},
        {"Ball speed = 1.200,5", "ball-speed", "1200.5"},
        {"ball_speed = 1,200,000 u/s", "ball-speed", "1200000"},
        {"ball-speed = 1.2340", "ball-speed", "1.2340"},
        {"paddle-size = 160.500", "paddle-size", "160.5"},
        {"fps = 59.940 Hz", "fps", "59.94"},
        {"speedup = 7,5", "speedup", "7.5"},
        {"speedup = 10 %;", "speedup", "10"},
        {"window = 1280×720", "window", "1280x720"},
        {"window: 800 x 450", "window", "800x450"},
        {"pickups = grow blaster", "pickups", "grow,blaster"},
        {"theme = “1972”", "theme", "1972"},
        {"p1-action: Left Shift", "p1-action", "Left Shift"},
        {"arena = Court #2.arena # mine", "arena", "Court #2.arena"},
        {"arena = \"a # b.arena\" # mine", "arena", "a # b.arena"},
        {"arena C:\\a ; b.arena", "arena", "C:\\a ; b.arena"},
        {"arena = pinball #mine", "arena", "pinball"},
        {"arena = gates.arena ; mine", "arena", "gates.arena"},
        {"site: http://localhost/ #mine", "site", "http://localhost/"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(read_settings(cases[i][0]), "");
        expect_option(&options, cases[i][1], cases[i][2]);
        assert_true(settings_save(PATH, &options, options.given, &error));
        assert_string_equal(file_load_settings(PATH, &other), "");
        expect_option(&other, cases[i][1], cases[i][2]);
        assert_int_equal(strcspn(file_read(PATH), "\n") + 1, strlen(file_read(PATH)));
    }
}

static void a_doubtful_setting_or_flag_is_not_guessed_at(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--ball-speed=1.200", "'1.200' could be 1.2 or 1200"},
        {"--ball-speed=1,200", "'1,200' could be 1.2 or 1200"},
        {"--max-ball-speed=12.340", "could be 12.34 or 12340"},
        {"--paddle-speed=1.500", "could be 1.5 or 1500"},
        {"--points=1.000", "could be 1 or 1000"},
        {"--p1-up=Ö", "US keyboard"},
        {"--p1-up=Ö", "In Settings you can bind a key by pressing it"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(read_settings(cases[i][0] + 2), cases[i][1]);
        assert_int_equal(options.given, 0);
        assert_false(game_parse_flags(cases[i][0], &options, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static bool launches(const char *flags) {
    invocation_deinit(&invocation);
    assert_true(game_parse_flags(flags, &options, &error));
    return invocation_init(&invocation, &options, NULL, &error);
}

static void a_speed_that_an_earlier_release_saved_keeps_its_meaning(void **state) {
    (void)state;
    const char *warned =
        read_settings("max-ball-speed = 100\nball-speed = 123.456\n"
                      "max-ball-speed = 123.456  # while ball-speed is this high\n");
    assert_contains(warned,
                    ":2: ball-speed is read as 123.456, but '123.456' could be 123.4560 or 123456");
    assert_true(options.rules.ball_speed == 123.456 && options.rules.max_ball_speed == 123.456);
    options.rules.ball_speed = 50;
    assert_true(settings_save(PATH, &options, option_bit(OPTION_BALL_SPEED), &error));
    assert_string_equal(file_read(PATH), "max-ball-speed = 100\nball-speed = 50\n");
}

/* Online terms and printed commands take their values from options_format too. */
static void every_speed_that_is_written_reads_back(void **state) {
    (void)state;
    static const int ids[] = {OPTION_BALL_SPEED, OPTION_MAX_BALL_SPEED, OPTION_PADDLE_SPEED};
    char value[PATH_SIZE];
    read_settings("");
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        options_set_number(&options, ids[i], 123.456);
        options_format(&options, ids[i], value);
        assert_true(options_set(&other, ids[i], value, &error));
        assert_near(options_number(&other, ids[i]), 123.456, 0);
    }
    assert_true(settings_save(PATH, &options, options.given, &error));
    assert_string_equal(file_load_settings(PATH, &other), "");
    assert_true(other.rules.ball_speed == 123.456 && other.rules.paddle_speed == 123.456);
    assert_string_equal(read_arena("name A", &arena), "");
    char *link = game_link_make("", &options, &arena, "classic", NULL, &error);
    assert_contains(link, "&ball-speed=123.4560&max-ball-speed=123.4560&paddle-speed=123.4560&");
    free(link);
    assert_false(launches("-s 123.4560 --max-ball-speed 100"));
    assert_contains(error.text, "expected 123.4560 to 1e9");
}

static void a_spin_that_the_workshop_writes_reads_back_without_a_warning(void **state) {
    (void)state;
    static const char line[] = "box at 800 200 size 9 9";
    static ArenaShape shape;
    ArenaSource source = {0};
    assert_true(source_open(&source, line, strlen(line), &error) &&
                source_shape(&source, 1, &shape));
    shape.values.of[PROPERTY_SPIN].x = 1.234;
    assert_true(source_replace_shape(&source, 1, &shape));
    assert_string_equal(read_arena(source.text, &arena), "");
    assert_string_equal(warnings.bytes, "");
    assert_near(arena.pieces[0].spin, 1.234 * DEGREE, 0);
    source_close(&source);
}

static void flags_read_numbers_as_files_do(void **state) {
    (void)state;
    assert_true(launches("--speedup 7,5% --seconds 0,25s --window 1280×720 -s 1\u00A0200 "
                         "--ball 800.125,450,–1,0"));
    const Options *given = &invocation.options;
    assert_true(given->rules.speedup == 7.5 && given->rules.ball_speed == 1200);
    assert_int_equal(invocation_tick_limit(&invocation), 60);
    expect_option(given, "window", "1280x720");
    expect_option(given, "ball", "800.125,450,-1,0");
    assert_true(launches("--seconds 1.500"));
    assert_int_equal(invocation_tick_limit(&invocation), 360);
}

static void a_time_too_short_to_play_is_refused(void **state) {
    (void)state;
    assert_false(launches("--headless --seconds 0.001"));
    assert_contains(error.text, "--seconds: 0.001 is too short");
    assert_false(launches("--seconds 1e-300"));
    assert_true(launches("--seconds 0.003"));
    assert_int_equal(invocation_tick_limit(&invocation), 1);
    assert_true(launches("--seconds 0"));
}

static void a_script_line_reads_as_its_clean_form(void **state) {
    (void)state;
    static const char *const lines[] = {
        "0,25 p2 down action",  "0.25s p2: down, action", "0.250 s: p2 = down action ; a note",
        "0,250;p2;down;action", "0.25,p2,down,action",    "; a note\n０.２５ p2 down action"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Script script;
        assert_true(game_parse_script(lines[i], &script, &error));
        const ScriptCue *cue = script.cues;
        assert_true(script.count == 1 && cue->tick == 60 && cue->player == 1);
        assert_true(cue->input.y == INPUT_FULL && cue->input.action);
        script_free(&script);
    }
    Script script;
    assert_false(game_parse_script(",5 p1 up", &script, &error));
    assert_contains(error.text, "',5' is not a number");
}

static void a_file_that_is_not_utf8_is_read_with_a_warning(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--arena typed.txt", "gravity 5\r\nname \xBA\xAE\xB5\xB9"}, /* Korean, in CP949 */
        {"--script typed.txt", "0 p1 up\r# \x81\xE9"},
        {"--config typed.txt", "mute = on\n# caf\xE9"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        file_write(PATH, cases[i][1]);
        assert_true(launches(cases[i][0]));
        assert_int_equal(invocation.warning_count, 1);
        assert_string_equal(invocation.first_warning.text,
                            "typed.txt:2: this line is not UTF-8, so the file is read as "
                            "Windows-1252; save the file as UTF-8");
        assert_string_equal(invocation.arena.name, i == 0 ? "º®µ¹" : "Classic");
    }
}

static void saving_settings_that_were_not_utf8_keeps_the_original(void **state) {
    (void)state;
    static const char korean[] = "mute = on # \xBA\xAE\xB5\xB9\n";
    (void)remove("typed.txt.original");
    read_settings(korean);
    assert_true(settings_save(PATH, &options, option_bit(OPTION_POINTS), &error));
    assert_string_equal(file_read("typed.txt.original"), korean);
}

static void an_empty_arena_or_script_gets_a_warning(void **state) {
    (void)state;
    file_write(PATH, "");
    assert_true(launches("--arena typed.txt --script typed.txt"));
    assert_int_equal(invocation.warning_count, 2);
    assert_contains(invocation.first_warning.text, "typed.txt:1: the file is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_line_reads_as_its_clean_form),
        cmocka_unit_test(an_ambiguous_arena_line_gets_both_readings),
        cmocka_unit_test(a_name_keeps_all_of_its_text),
        cmocka_unit_test(any_name_survives_an_edit_and_a_link),
        cmocka_unit_test(a_setting_reads_as_its_clean_form_and_survives_a_save),
        cmocka_unit_test(a_doubtful_setting_or_flag_is_not_guessed_at),
        cmocka_unit_test(a_speed_that_an_earlier_release_saved_keeps_its_meaning),
        cmocka_unit_test(every_speed_that_is_written_reads_back),
        cmocka_unit_test(a_spin_that_the_workshop_writes_reads_back_without_a_warning),
        cmocka_unit_test(flags_read_numbers_as_files_do),
        cmocka_unit_test(a_time_too_short_to_play_is_refused),
        cmocka_unit_test(a_script_line_reads_as_its_clean_form),
        cmocka_unit_test(a_file_that_is_not_utf8_is_read_with_a_warning),
        cmocka_unit_test(saving_settings_that_were_not_utf8_keeps_the_original),
        cmocka_unit_test(an_empty_arena_or_script_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
