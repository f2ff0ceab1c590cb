#include "config/error.h"

#include <stdarg.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_append(Error *error, const char *format, ...) {
    const size_t used = strlen(error->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    const Error rest = *error;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return error_append(error, "%s", rest.text);
}

void error_print(const char *message) {
    (void)fputs(message, stderr); /* unlike fprintf, it keeps UTF-8 whole on a Windows console */
    (void)fputc('\n', stderr);
}
