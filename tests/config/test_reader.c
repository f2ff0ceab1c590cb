/* Numbers, names, and text as editors save it. */
#include "config/reader.h"
#include "game/random.h"
#include "support/scenario.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Error error;

static void numbers_may_be_written_in_the_usual_ways(void **state) {
    (void)state;
    static const char *const words[] = {"1500",  "1.5e3",   "1500.0",  "+1500.",   ".15E+4",
                                        "01500", "1500,0",  "1,5e3",   "1 500",    "1'500",
                                        "1_500", "1,500.0", "1.500,0", "1500,000", "１５００"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        double value = 0;
        assert_true(words_parse_number(words[i], (Range){1500, 1500, true}, &value, &error));
        assert_near(value, 1500, 0);
    }
}

static void anything_else_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"nan", "not a number"},         {"inf", "not a number"},       {"12abc", "not a number"},
        {"0x10", "not a number"},        {"1e", "not a number"},        {".", "not a number"},
        {"1.2.3", "not a number"},       {"-", "not a number"},         {"", "empty"},
        {"1,000", "could be 1 or 1000"}, {"2,5", "not a whole number"}, {"1,2,3", "not a number"},
        {"1 50", "not a number"},        {"5%", "not a number"},        {"0", "out of range"},
        {"1e999", "out of range"},       {"2.5", "not a whole number"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double value = 7;
        assert_false(words_parse_number(cases[i][0], (Range){1, 1e9, true}, &value, &error));
        assert_contains(error.text, cases[i][1]);
        assert_contains(error.text, "from 1 to 1e9");
        assert_near(value, 7, 0);
    }
}

static void a_written_number_reads_back_exactly(void **state) {
    (void)state;
    Random random = {1};
    char text[NUMBER_SIZE];
    for (int i = 0; i < 2000; i++) {
        const double value = random_between(&random, -1, 1) * pow(10, i % 40 - 20);
        assert_near(strtod(words_format_number(value, text), NULL), value, 0);
    }
    assert_string_equal(words_format_number(0.1, text), "0.1");
}

static void a_mistyped_name_suggests_the_nearest(void **state) {
    (void)state;
    static const char *const names[] = {"easy", "normal", "hard", NULL};
    int index = 0;
    assert_true(words_choose("HARD", names, "unknown level", &index, &error) && index == 2);
    assert_false(words_choose("nromal", names, "unknown level", &index, &error));
    assert_string_equal(
        error.text,
        "unknown level 'nromal' (did you mean 'normal'?); expected easy, normal or hard");
    assert_null(words_nearest("impossible", names));
    assert_null(words_nearest("x", (const char *const[]){"0", "1", NULL}));
}

/* The words of a file, each after the number of its line. */
static const char *words_of(const char *bytes, size_t size) {
    static Text words;
    Reader reader;
    text_cut(&words, 0);
    if (!reader_open_bytes(&reader, "file", bytes, size, &error))
        return error.text;
    while (reader_next_line(&reader)) {
        while (reader_has_word(&reader))
            text_add(&words, "%d:%s ", reader.line, reader_word(&reader));
    }
    reader_close(&reader);
    return words.bytes;
}
#define WORDS_OF(literal) words_of(literal, sizeof(literal) - 1)

static void a_file_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    static const char clean[] = "1:a 1:-1 3:\xC3\xA9 ";
    assert_string_equal(WORDS_OF("a -1\n\n\xC3\xA9\n"), clean);
    assert_string_equal(WORDS_OF("\t a\t-1 # note\n# note\n  \xC3\xA9"), clean);
    assert_string_equal(WORDS_OF("\xEF\xBB\xBF"
                                 "a -1\r\n\r\n\xC3\xA9\r\n\x1A"),
                        clean);
    assert_string_equal(WORDS_OF("a -1\r\r\xE9\r"), clean); /* Windows-1252 */
    assert_string_equal(WORDS_OF("a\xC2\xA0\xE2\x88\x92"
                                 "1\n\n\xC3\xA9"),
                        clean); /* typeset */
    assert_string_equal(WORDS_OF("\xFF\xFE"
                                 "a\0 \0-\0"
                                 "1\0\r\0\n\0\r\0\n\0\xE9\0"),
                        clean);
    assert_string_equal(WORDS_OF("\xFE\xFF\0a\0 \0-\0"
                                 "1\0\n\0\n\0\xE9"),
                        clean);
    assert_string_equal(WORDS_OF("\xFF\xFE\x3C\xD8\xD3\xDF"), "1:\xF0\x9F\x8F\x93 ");
}

static void bytes_that_mean_nothing_leave_the_rest_readable(void **state) {
    (void)state;
    assert_string_equal(WORDS_OF("# \x81\x8D\n\x80"), "2:€ ");
    assert_string_equal(WORDS_OF("\xEF\xBB\xBFz\xE9z\n"), "1:z\uFFFDz ");
#ifndef _WIN32 /* Wine reads the last two bytes as one unfinished character */
    assert_string_equal(WORDS_OF("\xEF\xBB\xBFz\xE9z"), "1:z\uFFFDz ");
#endif
    assert_string_equal(WORDS_OF("\xFF\xFE\x3C\xD8z\0z"), "1:\uFFFDz\uFFFD ");
    assert_string_equal(WORDS_OF("\xC3\xA9 \xE9"), "1:Ã© 1:é "); /* a file has one encoding */
}

static void what_is_not_a_small_text_file_is_refused(void **state) {
    (void)state;
    static char large[READER_SIZE_LIMIT + 1];
    Reader reader;
    memset(large, '#', sizeof large);
    assert_string_equal(words_of(large, READER_SIZE_LIMIT), "");
    assert_contains(words_of(large, sizeof large), "1 MiB");
    assert_contains(WORDS_OF("abc\nd\0"), "file:2: this is not a text file");
    assert_contains(WORDS_OF("x\0y\0"), "UTF-16 with no byte order mark, save it as UTF-8");
    assert_false(reader_open(&reader, SAMPLES "/absent", &error));
    assert_contains(error.text, "absent: cannot read it");
    assert_false(reader_open(&reader, SAMPLES, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_may_be_written_in_the_usual_ways),
        cmocka_unit_test(anything_else_is_refused_with_its_cause),
        cmocka_unit_test(a_written_number_reads_back_exactly),
        cmocka_unit_test(a_mistyped_name_suggests_the_nearest),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(bytes_that_mean_nothing_leave_the_rest_readable),
        cmocka_unit_test(what_is_not_a_small_text_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
