#include "base/words.h"

#include "base/letters.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 40, TYPED_SIZE = 128 };

static size_t count_digits(const char *text) {
    return strspn(text, "0123456789");
}

/* strtod also takes nan, inf and hexadecimal, so the spelling is checked first. */
static bool is_decimal(const char *text) {
    text += *text == '+' || *text == '-';
    size_t digits = count_digits(text);
    text += digits;
    if (*text == '.') {
        digits += count_digits(++text);
        text += count_digits(text);
    }
    if (digits > 0 && (*text == 'e' || *text == 'E')) {
        text += 1 + (text[1] == '+' || text[1] == '-');
        digits = count_digits(text);
        text += digits;
    }
    return digits > 0 && *text == '\0';
}

const char *words_format_number(double value, char out[NUMBER_SIZE]) {
    for (int digits = 15; digits <= 17; digits++) {
        (void)snprintf(out, NUMBER_SIZE, "%.*g", digits, value);
        if (strtod(out, NULL) == value)
            break;
    }
    return out;
}

/* Writes a large power of ten as 1e9, and not with nine zeros. */
static const char *format_limit(double value, char out[NUMBER_SIZE]) {
    const size_t length = strlen(words_format_number(value, out));
    if (length > 5 && out[0] == '1' && strspn(out + 1, "0") == length - 1)
        (void)snprintf(out, NUMBER_SIZE, "1e%d", (int)length - 1);
    return out;
}

bool words_is_unit(const char *word, Unit unit) {
    static const char *const names[][8] = {
        [UNIT_LENGTH] = {"u", "unit", "units", "px"},
        [UNIT_SPEED] = {"/s", "u/s", "units/s", "px/s"},
        [UNIT_ACCELERATION] = {"u/s²", "units/s²", "u/s^2", "units/s^2", "u/s2", "units/s2"},
        [UNIT_SECONDS] = {"s", "sec", "secs", "second", "seconds"},
        [UNIT_DEGREES] = {"°", "º", "deg", "degree", "degrees"},
        [UNIT_SPIN] = {"°", "º", "deg", "degrees", "°/s", "deg/s", "degrees/s"},
        [UNIT_PERCENT] = {"%", "percent"},
        [UNIT_FRAME_RATE] = {"fps", "Hz"},
        [UNIT_FACTOR] = {"x", "×"}};
    return words_find(word, names[unit]) >= 0;
}

/* A number as it was typed, in two parts. */
typedef struct {
    char digits[TYPED_SIZE]; /* with the sign and any separators, in ASCII */
    char unit[TYPED_SIZE];
} TypedNumber;

/* The ASCII character that a word processor or an East Asian keyboard wrote as `code`, or 0. */
static char ascii_for(uint32_t code) {
    if (code >= 0x2010 && code <= 0x2015) /* hyphens and dashes */
        return '-';
    if (code >= 0xFF01 && code <= 0xFF5E) /* full-width forms */
        return (char)(code - 0xFF01 + '!');
    return code == 0x2019 ? '\'' : '\0';
}

static void copy_trimmed(char out[TYPED_SIZE], const char *text, size_t length) {
    while (length > 0 && text[length - 1] == ' ')
        length--;
    (void)snprintf(out, TYPED_SIZE, "%.*s", (int)length, text);
}

/* Splits a word into its digits and its unit. Both are empty if the word is too long. */
static TypedNumber split_number(const char *word) {
    TypedNumber typed = {"", ""};
    char text[TYPED_SIZE] = "";
    if (strlen(word) >= sizeof text)
        return typed;
    size_t used = 0;
    while (*word) {
        uint32_t code = 0;
        const int length = utf8_decode(word, strlen(word), &code);
        const bool replaced = length > 0 && ascii_for(code);
        text[used++] = (char)(replaced ? ascii_for(code) : *word);
        word += replaced ? length : 1;
    }
    text_normalise(text);
    const char *start = text + strspn(text, " ");
    const size_t length = strspn(start, "0123456789+-.,' _eE");
    copy_trimmed(typed.digits, start, length);
    copy_trimmed(typed.unit, start + length, strlen(start + length));
    return typed;
}

/* Finds the first thousands separator, if the digits are in groups of three; else NULL. `fraction`
   gets what follows the last group: nothing, or a decimal mark that differs from the separator. */
static const char *find_separator(const char *digits, const char **fraction) {
    digits += *digits == '+' || *digits == '-';
    const size_t leading = count_digits(digits);
    const char *separator = digits + leading;
    if (leading < 1 || leading > 3 || *digits == '0' || !*separator || !strchr(".,' _", *separator))
        return NULL;
    const char *end = separator;
    while (*end == *separator && count_digits(end + 1) == 3)
        end += 4;
    *fraction = end;
    const bool ends_well = *end == '\0' || (*end != *separator && (*end == '.' || *end == ','));
    return end > separator && ends_well ? separator : NULL;
}

/* The point or comma of a number such as 1.200 or 1,200; or NULL. */
static const char *find_ambiguous_mark(const char *digits) {
    const char *fraction = NULL;
    const char *mark = find_separator(digits, &fraction);
    return mark && (*mark == '.' || *mark == ',') && strlen(mark) == 4 ? mark : NULL;
}

/* Drops each `separator`, and makes a decimal comma a point. */
static void remove_separators(char *digits, char separator) {
    char *out = digits;
    for (const char *at = digits; *at; at++) {
        const bool is_decimal_comma = *at == ',' && out > digits && count_digits(at + 1) > 0;
        if (*at != separator)
            *out++ = (char)(is_decimal_comma ? '.' : *at);
    }
    *out = '\0';
}

const char *words_format_unambiguous(double value, char out[NUMBER_SIZE]) {
    if (find_ambiguous_mark(words_format_number(value, out)))
        memcpy(out + strlen(out), "0", sizeof "0");
    return out;
}

bool words_may_be_thousands(const char *word, Range range, Error *why) {
    TypedNumber large = split_number(word);
    TypedNumber small = large;
    const char *mark = find_ambiguous_mark(large.digits);
    if (!mark)
        return false;
    remove_separators(small.digits, '\0');
    remove_separators(large.digits, *mark);
    const double thousands = strtod(large.digits, NULL);
    if (thousands < range.low || thousands > range.high)
        return false;
    char decimal[NUMBER_SIZE];
    error_set(why, "'%s' could be %s or %s; write the one that you mean", excerpt(word).text,
              words_format_unambiguous(strtod(small.digits, NULL), decimal), large.digits);
    return true;
}

static bool read_number(const char *word, Range range, Unit unit, double *number, Error *error) {
    TypedNumber typed = split_number(word);
    const char *mark = find_ambiguous_mark(typed.digits);
    const char *fraction = NULL;
    const char *separator = mark ? NULL : find_separator(typed.digits, &fraction);
    if (*word == '\0')
        return error_set(error, "the value is empty");
    if (mark && *mark == ',')
        return !words_may_be_thousands(word, (Range){-1e6, 1e6, false}, error);
    if (mark && (unit == UNIT_SPEED || range.whole) && words_may_be_thousands(word, range, error))
        return false;
    remove_separators(typed.digits, (char)(separator ? *separator : '\0'));
    const char *decimal =
        is_decimal(word) ? word : typed.digits; /* `word` may be too long for `digits` */
    if (!is_decimal(decimal) || (*typed.unit && !words_is_unit(typed.unit, unit)))
        return error_set(error, "'%s' is not a number", excerpt(word).text);
    *number = strtod(decimal, NULL) + 0.0; /* the sum turns -0 into 0 */
    if (*number < range.low || *number > range.high)
        return error_set(error, "%s is out of range", excerpt(word).text);
    return !range.whole || *number == floor(*number) ||
           error_set(error, "%s is not a whole number", excerpt(word).text);
}

bool words_quantity(const char *word, Range range, Unit unit, double *value, Error *error) {
    double number = 0;
    if (read_number(word, range, unit, &number, error)) {
        *value = number;
        return true;
    }
    char low[NUMBER_SIZE];
    char high[NUMBER_SIZE];
    return error_append(error,
                        range.whole ? TR_MARK("; expected a whole number from %s to %s")
                                    : TR_MARK("; expected a number from %s to %s"),
                        format_limit(range.low, low), format_limit(range.high, high));
}

bool words_parse_number(const char *word, Range range, double *value, Error *error) {
    return words_quantity(word, range, UNIT_NONE, value, error);
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool words_equal(const char *a, const char *b) {
    /* A shortcut, as most keywords differ at once. In ASCII, the bit 0x20 is a letter's case. */
    if (((*a | *b) & 0x80) == 0 && (*a | 0x20) != (*b | 0x20))
        return false;
    return letters_compare(a, b) == 0;
}

int words_find(const char *word, const char *const *names) {
    for (int i = 0; names[i]; i++) {
        if (words_equal(word, names[i]))
            return i;
    }
    return -1;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int edit_distance(const char *a, const char *b) {
    const int rows = (int)strlen(a);
    const int columns = (int)strlen(b);
    if (rows > LONGEST_NAME || columns > LONGEST_NAME)
        return LONGEST_NAME;
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (lower_case(a[i - 1]) != lower_case(b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *words_nearest(const char *word, const char *const *names) {
    const char *nearest = NULL;
    const size_t length = strlen(word);
    int shortest = 2 + (int)(length < LONGEST_NAME ? length / 4 : 0);
    for (int i = 0; names[i]; i++) {
        const int distance = edit_distance(word, names[i]);
        const bool keeps_a_letter = length > 1 || strlen(names[i]) > 1 || distance == 0;
        if (distance < shortest && keeps_a_letter) {
            shortest = distance;
            nearest = names[i];
        }
    }
    for (int i = 0; names[i] && !nearest && length >= 3; i++) {
        if (strstr(names[i], word))
            nearest = names[i];
    }
    return nearest;
}

bool words_choose(const char *word, const char *const *names, const char *unknown, int *index,
                  Error *error) {
    const int found = words_find(word, names);
    if (found >= 0) {
        *index = found;
        return true;
    }
    const char *nearest = words_nearest(word, names);
    TextBuffer others = {""};
    int last = 0;
    for (; names[last + 1]; last++)
        text_append(&others, "%s%s", last > 0 ? ", " : "", names[last]);
    *error = error_of_marked(unknown);
    /* TRANSLATORS: this follows a message such as "unknown mode". */
    error_append(error, " '%s'", excerpt(word).text);
    if (nearest)
        error_append(error, " (did you mean '%s'?)", nearest);
    /* TRANSLATORS: the words that a file may have here, parted by commas, and then the last. */
    return last > 0 ? error_append(error, "; expected %s or %s", others.text, names[last])
                    : error_append(error, "; expected %s", names[last]);
}
