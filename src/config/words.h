/* Numbers and names as users type them, on the command line or in a file. */
#ifndef PONG_CONFIG_WORDS_H
#define PONG_CONFIG_WORDS_H

#include "config/error.h"

enum { NUMBER_SIZE = 32 };

typedef struct {
    double low, high;
    bool whole;
} Range;

/* Reads a plain or scientific decimal that lies in `range`. */
bool words_number(const char *word, Range range, double *value, Error *error);

/* Writes a number with as few digits as read back exactly, and returns `out`. */
const char *words_format(double value, char out[NUMBER_SIZE]);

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
