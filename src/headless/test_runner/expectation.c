#include "headless/test_runner/expectation.h"

#include "game/arena.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEMBER_LIMIT = 48, /* of one object or list in the summary */
    NAME_SIZE = 32,
    FIELD_SIZE = ESCAPE_GROWTH * ARENA_TEXT_SIZE
};

static const Range ANY_NUMBER = {-1e300, 1e300, false};

static const char *end_of_value(const char *at) {
    for (int depth = 0; depth > 0 || !strchr(",]}", *at); at++) {
        if (*at == '"') {
            for (at++; *at != '"'; at++)
                at += *at == '\\';
        }
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

/* Moves from an object or a list to one of its members. A list's are named by number, and it has
   a `count` too, which is written to `count`. */
static bool find_member(const char **at, const char *name, char count[NAME_SIZE], Error *error) {
    char texts[MEMBER_LIMIT][NAME_SIZE];
    const char *names[MEMBER_LIMIT + 2] = {NULL};
    const char *values[MEMBER_LIMIT + 1];
    const bool is_list = **at == '[';
    int found = 0;
    if (!is_list && **at != '{')
        return error_set(error, "a single value has no '%s' in it", excerpt(name).text);
    for (const char *next = *at + 1; found < MEMBER_LIMIT && !strchr("]}", *next); found++) {
        const int length = (int)strcspn(next + 1, "\"");
        if (is_list)
            (void)snprintf(texts[found], NAME_SIZE, "%d", found);
        else
            (void)snprintf(texts[found], NAME_SIZE, "%.*s", length, next + 1);
        names[found] = texts[found];
        values[found] = is_list ? next : next + length + strlen("\"\":");
        next = end_of_value(values[found]);
        next += *next == ',';
    }
    if (is_list) {
        (void)snprintf(count, NAME_SIZE, "%d", found);
        names[found] = "count";
        values[found] = count;
    }
    if (!words_choose(name, names, "unknown field", &found, error))
        return false;
    *at = values[found];
    return true;
}

/* Copies the JSON of a field such as balls.0.x, or balls[0].x. */
static bool find_field(const char *summary, const char *field, char out[FIELD_SIZE], Error *error) {
    char count[NAME_SIZE];
    const char *at = summary;
    for (const char *rest = field; *rest; rest += strspn(rest, ".[]")) {
        char name[2 * NAME_SIZE] = "";
        const size_t length = strcspn(rest, ".[]");
        memcpy(name, rest, utf8_prefix_length(rest, length < sizeof name ? length : NAME_SIZE));
        if (!find_member(&at, name, count, error))
            return rest != field && error_prefix(error, "%s: ", excerpt(field).text);
        rest += length;
    }
    if (*at == '[' || *at == '{') {
        return error_set(error, "'%s' holds several values; name one, as in '%s.%.*s'", field,
                         field, *at == '[' ? 1 : (int)strcspn(at + 2, "\""),
                         *at == '[' ? "0" : at + 2);
    }
    (void)snprintf(out, FIELD_SIZE, "%.*s", (int)(end_of_value(at) - at), at);
    return true;
}

/* The summary gives a `speed` only for a held ball, so that of a flying one is worked out. */
static bool find_flying_speed(const char *summary, const char *field, char out[FIELD_SIZE]) {
    const char *last = strrchr(field, '.');
    double velocity[2];
    TextBuffer part;
    Error ignored;
    if (!last || !words_equal(last + 1, "speed"))
        return false;
    for (int i = 0; i < 2; i++) {
        text_set(&part, "%.*s.%s", (int)(last - field), field, i == 0 ? "vx" : "vy");
        if (!find_field(summary, part.text, out, &ignored))
            return false;
        velocity[i] = strtod(out, NULL);
    }
    words_format_number(vec2_length((Vec2){velocity[0], velocity[1]}), out);
    return true;
}

static bool compare_numbers(double actual, const Expectation *expectation, double wanted) {
    switch (expectation->comparison) {
    case IS_EQUAL:
        return fabs(actual - wanted) <= expectation->tolerance;
    case IS_UNEQUAL:
        return fabs(actual - wanted) > expectation->tolerance;
    case IS_LESS:
        return actual < wanted;
    case IS_AT_MOST:
        return actual <= wanted;
    case IS_MORE:
        return actual > wanted;
    default:
        return actual >= wanted;
    }
}

/* Sets `holds`. Fails if the expected value is not of the kind that the field has. */
static bool compare(const char *actual, const Expectation *expectation, bool *holds, Error *error) {
    static const char *const truths[] = {"true", "false", NULL};
    static const char *const winners[] = {"p1", "p2", "null", NULL};
    const char *wanted = expectation->value;
    const char *const *choices = words_equal(expectation->field, "winner") ? winners
                                 : words_find(actual, truths) >= 0         ? truths
                                                                           : NULL;
    char escaped[FIELD_SIZE];
    double number = 0;
    int choice = 0;
    if (!choices && *actual != '"') {
        if (strstr(wanted, "+-") || strstr(wanted, "+/-") || strstr(wanted, "±"))
            return error_set(error, "write a tolerance as in '= 380 within 0.01'");
        if (!words_parse_number(wanted, ANY_NUMBER, &number, error))
            return false;
        *holds = compare_numbers(strtod(actual, NULL), expectation, number);
        return true;
    }
    if (expectation->within || expectation->comparison > IS_UNEQUAL)
        return error_set(error, "this is not a number, so it takes only = or != and a value");
    if (choices && !words_choose(wanted, choices, "unknown value", &choice, error))
        return false;
    if (strlen(wanted) >= ARENA_TEXT_SIZE)
        return error_set(error, "the value is longer than %d bytes", ARENA_TEXT_SIZE - 1);
    const size_t length = strlen(escape_for_json(choices ? choices[choice] : wanted, escaped));
    const bool is_quoted = *actual == '"';
    const bool is_equal = strlen(actual) == length + (is_quoted ? 2 : 0) &&
                          strncmp(actual + is_quoted, escaped, length) == 0;
    *holds = is_equal == (expectation->comparison == IS_EQUAL);
    return true;
}

bool expectation_check(const Expectation *expectation, const char *summary, Error *error) {
    char actual[FIELD_SIZE] = "";
    bool holds = false;
    return find_field(summary, expectation->field, actual, error) &&
           (compare(actual, expectation, &holds, error) ||
            error_prefix(error, "%s: ", expectation->field));
}

/* A bare = is exact, so an answer that is right on paper usually misses in its last digits. */
static void suggest_tolerance(const Expectation *expectation, const char *actual, Error *why) {
    double wanted = 0;
    Error ignored;
    if (expectation->comparison != IS_EQUAL || expectation->within || *actual == '"' ||
        !words_parse_number(expectation->value, ANY_NUMBER, &wanted, &ignored))
        return;
    const double miss = fabs(strtod(actual, NULL) - wanted);
    if (miss <= 0.001)
        error_append(why, "; to allow for rounding, add 'within %s'",
                     miss <= 1e-6 ? "1e-6" : "0.001");
}

bool expectation_holds(const Expectation *expectation, const char *summary, Error *why) {
    static const char *const signs[COMPARISONS] = {"=", "!=", "<", "<=", ">", ">="};
    char actual[FIELD_SIZE] = "";
    bool holds = false;
    const bool exists = find_field(summary, expectation->field, actual, why) ||
                        find_flying_speed(summary, expectation->field, actual);
    if (exists && compare(actual, expectation, &holds, why) && holds)
        return true;
    error_set(why, "expected %s %s %s", expectation->field, signs[expectation->comparison],
              expectation->value);
    if (expectation->within)
        error_append(why, " within %s", expectation->within);
    error_append(why, ", but got %s",
                 exists ? actual : "nothing: no such ball is in play, or it is not held");
    if (exists)
        suggest_tolerance(expectation, actual, why);
    return false;
}
