#include "base/error.h"

#include <string.h>

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_at(error, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_append(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_at(error, strlen(error->text), format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    const Error rest = *error;
    va_list arguments;
    va_start(arguments, format);
    text_format_at(error, 0, format, arguments);
    va_end(arguments);
    return error_append(error, "%s", rest.text);
}

void error_print(const char *message) {
    TextBuffer line;
    char escaped[ESCAPE_GROWTH * TEXT_BUFFER_SIZE];
    text_set(&line, "%s", message);
    /* Unlike fprintf, fputs keeps UTF-8 whole on a Windows console. */
    (void)fputs(escape_for_terminal(line.text, escaped), stderr);
    (void)fputc('\n', stderr);
}
