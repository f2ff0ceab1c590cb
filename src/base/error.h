/* A message for the user about something that they gave us. */
#ifndef PONG_BASE_ERROR_H
#define PONG_BASE_ERROR_H

#include "base/escape.h"
#include "os/os.h"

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
