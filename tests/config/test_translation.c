/* What a catalogue can do to a message, and what it cannot. */
#include "base/error.h"
#include "config/languages.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *english, *translated; /* a bar parts the forms of a plural */
} Entry;

static unsigned char file[2000];
static size_t file_size;

static void put_number(size_t at, size_t number) {
    for (size_t i = 0; i < 4; i++)
        file[at + i] = (unsigned char)(number >> 8 * i);
}

static void put_string(size_t row, const char *text) {
    put_number(row, strlen(text));
    put_number(row + 4, file_size);
    do
        file[file_size++] = *text == '|' ? 0 : (unsigned char)*text;
    while (*text++);
}

static int one_few_many(int n) {
    return n == 1 ? 0 : n < 5 ? 1 : n < 100 ? 2 : n;
}

/* The entries must be sorted. */
static void use_entries(const Entry *entries, size_t count) {
    enum { HEADER = 28, ROW = 8 };
    put_number(8, count);
    put_number(12, HEADER);
    put_number(16, HEADER + ROW * count);
    file_size = HEADER + ROW * count * 2;
    for (size_t i = 0; i < count; i++) {
        put_string(HEADER + ROW * i, entries[i].english);
        put_string(HEADER + ROW * (count + i), entries[i].translated);
    }
    translation_use((Catalogue){file, file_size, one_few_many});
}

static const Entry SAMPLE[] = {{"", "Language: xx"},
                               {"%.*s wins %d%% in %g s", "%4$g s: %3$d%% an %2$.*1$s"},
                               {"%d hit|%d hits", "%d one|%d few|%d many"},
                               {"%s is full", "voll ist %s"},
                               {"Back", "Zurück"},
                               {"Not saved: ", "Nicht gesichert: "},
                               {"decimal mark\4.", ","},
                               {"player\4Back", "Hinten"}};

static void what_is_missing_stays_english(void **state) {
    (void)state;
    use_entries(SAMPLE, COUNT_OF(SAMPLE));
    assert_string_equal(tr("Back"), "Zurück");
    assert_string_equal(tr_in("player", "Back"), "Hinten");
    assert_string_equal(tr_in("side", "Back"), "Back");
    assert_string_equal(tr("Play"), "Play");
    assert_string_equal(tr(""), "");
    assert_string_equal(tr_format("%d to %g", 3, 1.5).text, "3 to 1.5");
    translation_use((Catalogue){0});
    assert_string_equal(tr("Back"), "Back");
    assert_string_equal(tr_plural("%d hit", "%d hits", 1, 1).text, "1 hit");
    assert_string_equal(tr_plural("%d hit", "%d hits", 0, 0).text, "0 hits");
}

static void placeholders_move_and_a_users_text_stays_text(void **state) {
    (void)state;
    use_entries(SAMPLE, COUNT_OF(SAMPLE));
    assert_string_equal(tr_format("%.*s wins %d%% in %g s", 6, "A.%s%n cut", 40, 2.5).text,
                        "2,5 s: 40% an A.%s%n");
    assert_string_equal(tr_format("%s is full", "Back").text, "voll ist Back");
}

static void a_count_chooses_among_the_languages_own_plurals(void **state) {
    (void)state;
    use_entries(SAMPLE, COUNT_OF(SAMPLE));
    assert_string_equal(tr_plural("%d hit", "%d hits", 1, 1).text, "1 one");
    assert_string_equal(tr_plural("%d hit", "%d hits", 3, 3).text, "3 few");
    assert_string_equal(tr_plural("%d hit", "%d hits", 7, 7).text, "7 many");
    assert_string_equal(tr_plural("%d hit", "%d hits", 100, 100).text, "100 hits");
}

static void a_wrong_placeholder_is_harmless(void **state) {
    static const Entry outcomes[] = {{"%s %s", "7 left"}, {"%2$d", "7 left"},  {"%0$d", "7 left"},
                                     {"%99$d", "7 left"}, {"100%", "7 left"},  {"%*d", "7 left"},
                                     {"%s!", "7!"},       {"%n!", "7!"},       {"%99999999d", "7"},
                                     {"none", "none"},    {"%1$d %1$s", "7 7"}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        use_entries(&(Entry){"%d left", outcomes[i].english}, 1);
        assert_string_equal(tr_format("%d left", 7).text, outcomes[i].translated);
    }
}

/* The sanitizers see any read outside the copy. */
static void a_damaged_catalogue_is_harmless(void **state) {
    (void)state;
    use_entries(SAMPLE, COUNT_OF(SAMPLE));
    for (size_t at = 0; at < 2 * file_size; at++) {
        const size_t size = at < file_size ? at + 1 : file_size; /* cut short, or a byte changed */
        unsigned char *copy = malloc(size);
        assert_non_null(copy);
        memcpy(copy, file, size);
        if (at >= file_size)
            copy[at - file_size] ^= (unsigned char)(at * 37 | 1);
        translation_use((Catalogue){copy, size, one_few_many});
        assert_true(strlen(tr("Back")) > 0);
        assert_true(strlen(tr_plural("%d hit", "%d hits", 7, 7).text) > 0);
        assert_string_equal(tr("Play"), "Play");
        free(copy);
    }
    translation_use((Catalogue){0});
}

static void an_error_is_english_until_it_is_shown(void **state) {
    Error error;
    (void)state;
    translation_use((Catalogue){0});
    error_set(&error, "%s is full", "C:");
    error_prefix(&error, "Not saved: ");
    error_append(&error, " (%s, ", "Back");
    error_append_marked(&error, "Back");
    error_append(&error, ") ");
    error_append_plural(&error, "%d hit", "%d hits", 2, 2);
    use_entries(SAMPLE, COUNT_OF(SAMPLE));
    assert_string_equal(error.text, "Not saved: C: is full (Back, Back) 2 hits");
    assert_string_equal(error_translate(&error).text,
                        "Nicht gesichert: voll ist C: (Back, Zurück) 2 few");
    error.text[0] = '\0';
    assert_string_equal(error_translate(&error).text, "");
}

static void a_long_message_is_cut_between_characters(void **state) {
    static char name[3 * ERROR_SIZE + 1];
    Error error;
    (void)state;
    for (size_t i = 0; i + 3 < sizeof name; i += 3)
        memcpy(name + i, "공", sizeof "공");
    use_entries(SAMPLE, COUNT_OF(SAMPLE));
    error_set(&error, "%s is full", name);
    error_prefix(&error, "Not saved: ");
    const Phrase shown = error_translate(&error);
    assert_contains(shown.text, "Nicht gesichert: voll ist 공공");
    assert_int_equal(utf8_valid_length(shown.text, strlen(shown.text)), strlen(shown.text));
}

static void the_first_language_that_we_have_is_chosen(void **state) {
    static const Entry choices[] = {{"de_AT.UTF-8@euro", "de"},
                                    {"xx:es_MX:en", "es"},
                                    {"xx-XX, ko-KR;q=0.9, en;q=0.8", "ko"},
                                    {"en-GB,de", "en"},
                                    {"DE", "de"},
                                    {"kok_IN", "en"},
                                    {"system", "en"},
                                    {"C", "en"},
                                    {",: ", "en"},
                                    {"", "en"}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        assert_string_equal(LANGUAGE_CODES[language_from_list(choices[i].english)],
                            choices[i].translated);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_missing_stays_english),
        cmocka_unit_test(placeholders_move_and_a_users_text_stays_text),
        cmocka_unit_test(a_count_chooses_among_the_languages_own_plurals),
        cmocka_unit_test(a_wrong_placeholder_is_harmless),
        cmocka_unit_test(a_damaged_catalogue_is_harmless),
        cmocka_unit_test(an_error_is_english_until_it_is_shown),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(the_first_language_that_we_have_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
