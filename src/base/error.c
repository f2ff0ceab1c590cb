#include "base/error.h"

#include <stdarg.h>
#include <string.h>

/* Writes from `used` on. What does not fit is dropped, in whole characters. */
VPRINTF_LIKE(3)
static void write_at(Error *error, size_t used, const char *format, va_list arguments) {
    char text[ERROR_SIZE + 4]; /* with room for the character that crosses the limit */
    (void)vsnprintf(text, sizeof text, format, arguments);
    const size_t length = utf8_prefix_length(text, ERROR_SIZE - 1 - used);
    memcpy(error->text + used, text, length);
    error->text[used + length] = '\0';
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_at(error, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_append(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_at(error, strlen(error->text), format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    const Error rest = *error;
    va_list arguments;
    va_start(arguments, format);
    write_at(error, 0, format, arguments);
    va_end(arguments);
    return error_append(error, "%s", rest.text);
}

void error_print(const char *message) {
    Error line;
    char escaped[ESCAPE_GROWTH * ERROR_SIZE];
    error_set(&line, "%s", message);
    /* Unlike fprintf, fputs keeps UTF-8 whole on a Windows console. */
    (void)fputs(escape_for_terminal(line.text, escaped), stderr);
    (void)fputc('\n', stderr);
}
