/* How a failure is reported: a message for the user, and the program's exit status. */
#ifndef PONG_BASE_ERROR_H
#define PONG_BASE_ERROR_H

#include "base/translation.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 } Status;

enum { ERROR_SIZE = TEXT_BUFFER_SIZE, ERROR_PART_LIMIT = 16 };

/* Why a function failed. The caller owns it, and the function fills it in only on failure. For any
   other text, use TextBuffer. All zeros is "". */
typedef struct {
    char text[ERROR_SIZE]; /* in English, for the terminal, files and other programs */
    FormatUse parts[ERROR_PART_LIMIT];
    int part_count;
} Error;

/* Each of these returns false, so that a failing function can return its result. Each format is a
   literal, and a message of the catalogues: so make it a whole clause. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
PRINTF_LIKE(2) bool error_prefix(Error *error, const char *format, ...);
PRINTF_LIKE(2) bool error_append(Error *error, const char *format, ...);

/* What an errno means. The common reasons are translated. */
Error error_of_errno(int number);

/* Like error_set, and then adds ": " and what errno means, as perror does. */
PRINTF_LIKE(2) bool error_set_errno(Error *error, const char *format, ...);

/* These two take a literal that TR_MARK has marked, such as an entry of a table. */
Error error_of_marked(const char *english);
bool error_append_marked(Error *error, const char *english);

/* Appends another error, or a clause with a count, as tr_plural takes it. */
bool error_append_error(Error *error, const Error *other);
PRINTF_FORMAT(3, 5)
bool error_append_plural(Error *error, const char *one, const char *many, int count, ...);

/* The error in the player's language, for the window. */
Phrase error_translate(const Error *error);

/* Writes a message as one line on standard error, with its control characters escaped. */
void error_print(const char *message);

#endif
