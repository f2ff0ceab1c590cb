/* A message for the user about something that they gave us. */
#ifndef PONG_BASE_ERROR_H
#define PONG_BASE_ERROR_H

#include "base/text.h"

#include <stdbool.h>
#include <stdio.h>

/* Asks the compiler to check a printf-like function's arguments, where it can. */
#if defined(__MINGW32__)
#define PRINTF_FORMAT(at, first) __attribute__((format(gnu_printf, at, first)))
#elif defined(__GNUC__)
#define PRINTF_FORMAT(at, first) __attribute__((format(printf, at, first)))
#else
#define PRINTF_FORMAT(at, first)
#endif
#define PRINTF_LIKE(at) PRINTF_FORMAT(at, (at) + 1)
#define VPRINTF_LIKE(at) PRINTF_FORMAT(at, 0) /* for one that takes a va_list */

enum { PATH_SIZE = 4096, ERROR_SIZE = PATH_SIZE + 512 };

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 } Status;

typedef struct {
    char text[ERROR_SIZE];
} Error;

/* Each of these returns false, so that a failing function can return its result. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
PRINTF_LIKE(2) bool error_prefix(Error *error, const char *format, ...);
PRINTF_LIKE(2) bool error_append(Error *error, const char *format, ...);

/* Writes a message as one line on standard error, escaped so that a terminal only shows it. */
void error_print(const char *message);

#endif
