/* Numbers and names as users type them, on the command line or in a file. */
#ifndef PONG_BASE_WORDS_H
#define PONG_BASE_WORDS_H

#include "base/error.h"

enum { NUMBER_SIZE = 32 };

typedef struct {
    double low, high;
    bool whole;
} Range;

/* What a number measures, which decides the unit that may follow it. */
typedef enum {
    UNIT_NONE,
    UNIT_LENGTH,
    UNIT_SPEED,
    UNIT_ACCELERATION,
    UNIT_SECONDS,
    UNIT_DEGREES,
    UNIT_SPIN,
    UNIT_PERCENT,
    UNIT_FRAME_RATE,
    UNIT_FACTOR
} Unit;

/* Reads a number that lies in `range`: plain or scientific, with a decimal point or comma, with or
   without thousands separators. 1,200 has two readings and is refused; so is 1.200 as a speed or a
   count, if 1200 is in range. */
bool words_parse_number(const char *word, Range range, double *value, Error *error);
bool words_quantity(const char *word, Range range, Unit unit, double *value, Error *error);

/* Could the word, such as 1.200, also be thousands that lie in `range`? `why` gets both readings.
 */
bool words_may_be_thousands(const char *word, Range range, Error *why);

bool words_is_unit(const char *word, Unit unit);

/* Writes a number with as few digits as read back exactly, and returns `out`. */
const char *words_format_number(double value, char out[NUMBER_SIZE]);

/* The same for a number that words_parse_number is to read: 1.234 is written 1.2340. */
const char *words_format_unambiguous(double value, char out[NUMBER_SIZE]);

/* Equal but for the case of ASCII letters. */
bool words_equal(const char *a, const char *b);

/* The index of `word` in a list that ends with NULL, or -1. */
int words_find(const char *word, const char *const *names);

/* The name that `word` is most likely a mistyping of, or NULL. */
const char *words_nearest(const char *word, const char *const *names);

/* Like words_find, but a failure says what `noun` there are, and suggests the nearest. */
bool words_choose(const char *word, const char *const *names, const char *noun, int *index,
                  Error *error);

#endif
