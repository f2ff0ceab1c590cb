#include "config/arena/link.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Made by Python's base64 and zlib, from the format in docs/arenas.md. */
#define DOT_LINK "1.37.bmFtZSBEb3QKY2lyY2xlIGF0IDgwMCAyMDAgcmFkaXVzIDQwCg.8e75fb75"
static const char DOT[] = "name Dot\ncircle at 800 200 radius 40\n";

static Error error;

static void assert_decodes_to(const char *value, const char *expected) {
    char *text = arena_link_read(value, &error);
    assert_string_equal(text ? text : error.text, expected);
    free(text);
}

static void assert_refused(const char *value, const char *reason) {
    assert_null(arena_link_read(value, &error));
    assert_contains(error.text, reason);
}

static void the_format_is_the_documented_one(void **state) {
    (void)state;
    char *link = arena_link_make("http://localhost/pong/#old", DOT, &error);
    assert_string_equal(link, "http://localhost/pong/#arena=" DOT_LINK);
    free(link);
    assert_decodes_to(DOT_LINK, DOT);
    assert_decodes_to(DOT_LINK "?utm_source=x", DOT);
}

static void text_of_any_length_and_bytes_comes_back(void **state) {
    char text[256] = "";
    (void)state;
    for (size_t length = 0; length < sizeof text - 1; length++) {
        char *link = arena_link_make("", text, &error);
        assert_decodes_to(strchr(link, '=') + 1, text);
        free(link);
        text[length] = (char)(255 - length);
    }
}

static void a_link_cut_anywhere_says_so(void **state) {
    char value[] = DOT_LINK;
    (void)state;
    while (value[0]) {
        value[strlen(value) - 1] = '\0';
        assert_refused(value, "cut short");
    }
    assert_refused("name%20Dot%0", "cut short");
}

static void a_changed_link_or_a_later_version_is_refused(void **state) {
    char value[] = DOT_LINK;
    (void)state;
    value[10] = value[10] == 'A' ? 'B' : 'A';
    assert_refused(value, "damaged");
    assert_refused("name%00Dot", "damaged");
    assert_refused("2.anything", "later version");
}

static void plain_text_is_percent_decoded(void **state) {
    (void)state;
    assert_decodes_to("name%20A+B%0Agravity%201e%2B3", "name A+B\ngravity 1e+3");
    assert_decodes_to("name+Dot%0A", "name Dot\n");
    assert_decodes_to("about%20100%%20fair", "about 100% fair");
}

static void the_limit_is_the_same_in_both_directions(void **state) {
    static char text[LINK_VALUE_LIMIT + 2];
    (void)state;
    memset(text, 'x', LINK_TEXT_LIMIT);
    char *link = arena_link_make("", text, &error);
    assert_decodes_to(strchr(link, '=') + 1, text);
    free(link);
    text[LINK_TEXT_LIMIT] = 'x';
    assert_null(arena_link_make("", text, &error));
    assert_contains(error.text, "too long");
    assert_refused(text, "too long");
    assert_refused("1.99999999999999999999999.AAAA", "too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_format_is_the_documented_one),
        cmocka_unit_test(text_of_any_length_and_bytes_comes_back),
        cmocka_unit_test(a_link_cut_anywhere_says_so),
        cmocka_unit_test(a_changed_link_or_a_later_version_is_refused),
        cmocka_unit_test(plain_text_is_percent_decoded),
        cmocka_unit_test(the_limit_is_the_same_in_both_directions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
