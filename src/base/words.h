/* Parses and formats numbers, and matches names, as users type them on the command line or in a
   file. */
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
   without thousands separators. "1,200" could be 1.2 or 1200, and is refused. So is "1.200" as a
   speed or a whole number, if 1200 is in range. words_quantity also accepts the unit after the
   number. */
bool words_parse_number(const char *word, Range range, double *value, Error *error);
bool words_quantity(const char *word, Range range, Unit unit, double *value, Error *error);

/* Could the mark in a word such as "1.200" be a thousands separator, with the result in `range`? If
   so, `why` gets a message with both readings. */
bool words_may_be_thousands(const char *word, Range range, Error *why);

bool words_is_unit(const char *word, Unit unit);

/* Writes a number with as few digits as read back exactly, and returns `out`. */
const char *words_format_number(double value, char out[NUMBER_SIZE]);

/* Like words_format_number, for a number that will be parsed again: 1.234 is written 1.2340, which
   cannot be taken for 1234. */
const char *words_format_unambiguous(double value, char out[NUMBER_SIZE]);

/* Compares, ignoring case and whether accents are composed. */
bool words_equal(const char *a, const char *b);

/* The index of `word` in a list that ends with NULL, or -1. */
int words_find(const char *word, const char *const *names);

/* The name that the user most likely meant by a mistyped `word`, or NULL. */
const char *words_nearest(const char *word, const char *const *names);

/* Like words_find, but a failure lists the names and suggests the nearest. Its message starts with
   `unknown`, such as TR_MARK("unknown mode"). There must be at least one name. */
bool words_choose(const char *word, const char *const *names, const char *unknown, int *index,
                  Error *error);

#endif
