#include "config/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 40 };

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

const char *words_format(double value, char out[NUMBER_SIZE]) {
    for (int digits = 15; digits <= 17; digits++) {
        (void)snprintf(out, NUMBER_SIZE, "%.*g", digits, value);
        if (strtod(out, NULL) == value)
            break;
    }
    return out;
}

/* A limit as people write it: 1e9 rather than nine zeros. */
static const char *format_limit(double value, char out[NUMBER_SIZE]) {
    const size_t length = strlen(words_format(value, out));
    if (length > 5 && out[0] == '1' && strspn(out + 1, "0") == length - 1)
        (void)snprintf(out, NUMBER_SIZE, "1e%d", (int)length - 1);
    return out;
}

bool words_number(const char *word, Range range, double *value, Error *error) {
    const char *comma = strchr(word, ',');
    if (is_decimal(word)) {
        const double number = strtod(word, NULL) + 0.0; /* the sum turns -0 into 0 */
        const bool in_range = number >= range.low && number <= range.high;
        if (in_range && (!range.whole || number == floor(number))) {
            *value = number;
            return true;
        }
        error_set(error, "%s is %s", excerpt(word).text,
                  in_range ? "not a whole number" : "out of range");
    } else if (comma && comma != word && count_digits(comma + 1) > 0) {
        error_set(error,
                  "'%s' has a comma: write a decimal comma as a point, and no thousands separator",
                  excerpt(word).text);
    } else if (*word == '\0') {
        error_set(error, "the value is empty");
    } else {
        error_set(error, "'%s' is not a number", excerpt(word).text);
    }
    char low[NUMBER_SIZE];
    char high[NUMBER_SIZE];
    return error_append(error, "; expected a %snumber from %s to %s", range.whole ? "whole " : "",
                        format_limit(range.low, low), format_limit(range.high, high));
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool words_equal(const char *a, const char *b) {
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return lower(*a) == lower(*b);
}

int words_find(const char *word, const char *const *names) {
    for (int i = 0; names[i]; i++) {
        if (words_equal(word, names[i]))
            return i;
    }
    return -1;
}

static int least(int a, int b) {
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
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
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
        if (distance < shortest) {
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

bool words_choose(const char *word, const char *const *names, const char *noun, int *index,
                  Error *error) {
    const int found = words_find(word, names);
    if (found >= 0) {
        *index = found;
        return true;
    }
    const char *nearest = words_nearest(word, names);
    error_set(error, "unknown %s '%s'", noun, excerpt(word).text);
    if (nearest)
        error_append(error, " (did you mean '%s'?)", nearest);
    for (int i = 0; names[i]; i++)
        error_append(error, "%s%s",
                     i == 0         ? "; expected "
                     : names[i + 1] ? ", "
                                    : " or ",
                     names[i]);
    return false;
}
