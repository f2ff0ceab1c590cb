/* How a failure is reported: a message for the user, and the program's exit status. */
#ifndef PONG_BASE_ERROR_H
#define PONG_BASE_ERROR_H

#include "base/text.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 } Status;

/* Why a function failed. The caller owns it, and the function fills it in only on failure. For any
   other text, use TextBuffer. */
typedef TextBuffer Error;
enum { ERROR_SIZE = TEXT_BUFFER_SIZE };

/* Each of these returns false, so that a failing function can return its result. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
PRINTF_LIKE(2) bool error_prefix(Error *error, const char *format, ...);
PRINTF_LIKE(2) bool error_append(Error *error, const char *format, ...);

/* Writes a message as one line on standard error, with its control characters escaped. */
void error_print(const char *message);

#endif
