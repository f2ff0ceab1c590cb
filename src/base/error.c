#include "base/error.h"

#include <errno.h>
#include <string.h>

VPRINTF_LIKE(1) static Error error_of(const char *format, va_list arguments) {
    Error error = {.parts = {format_use_describe(format, arguments)}, .part_count = 1};
    TextBuffer text;
    text_format_at(&text, 0, format, arguments);
    memcpy(error.text, text.text, strlen(text.text));
    return error;
}

bool error_append_error(Error *error, const Error *other) {
    const size_t start = strlen(error->text);
    const size_t length = utf8_prefix_length(other->text, ERROR_SIZE - 1 - start);
    memcpy(error->text + start, other->text, length);
    error->text[start + length] = '\0';
    if (start == 0)
        error->part_count = 0;
    for (int i = 0; i < other->part_count && error->part_count < ERROR_PART_LIMIT; i++) {
        FormatUse *part = &error->parts[error->part_count];
        *part = other->parts[i];
        part->start += (int)start;
        error->part_count += strcmp(part->format, "%s") != 0; /* a long list has many such */
    }
    return false;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *error = error_of(format, arguments);
    va_end(arguments);
    return false;
}

bool error_append(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Error end = error_of(format, arguments);
    va_end(arguments);
    return error_append_error(error, &end);
}

bool error_prefix(Error *error, const char *format, ...) {
    const Error rest = *error;
    va_list arguments;
    va_start(arguments, format);
    *error = error_of(format, arguments);
    va_end(arguments);
    return error_append_error(error, &rest);
}

Error error_of_marked(const char *english) {
    Error error;
    error_set(&error, "%s", english);
    error.parts[0].format = english;
    return error;
}

bool error_append_marked(Error *error, const char *english) {
    const Error end = error_of_marked(english);
    return error_append_error(error, &end);
}

/* strerror's words differ between systems, so the number picks the catalogues' message. */
Error error_of_errno(int number) {
    static const struct {
        int number;
        const char *message;
    } REASONS[] = {
        {ENOSPC, TR_MARK("No space left on device")},
        {EACCES, TR_MARK("Permission denied")},
        {EPERM, TR_MARK("Permission denied")},
        {ENOENT, TR_MARK("No such file or directory")},
        {EROFS, TR_MARK("Read-only file system")},
        {EISDIR, TR_MARK("Is a directory")},
        {ENOTDIR, TR_MARK("Not a directory")},
        {EEXIST, TR_MARK("File exists")},
        {EFBIG, TR_MARK("File too large")},
        {ENAMETOOLONG, TR_MARK("File name too long")},
        {EBUSY, TR_MARK("Device or resource busy")},
        {EIO, TR_MARK("Input/output error")},
        {ENOMEM, TR_MARK("out of memory")},
#ifdef EDQUOT
        {EDQUOT, TR_MARK("No space left on device")},
#endif
    };
    Error error;
    error_set(&error, "%s", strerror(number));
    for (size_t i = 0; i < sizeof REASONS / sizeof *REASONS; i++) {
        if (REASONS[i].number == number)
            error.parts[0].format = REASONS[i].message;
    }
    return error;
}

bool error_set_errno(Error *error, const char *format, ...) {
    const Error reason = error_of_errno(errno);
    va_list arguments;
    va_start(arguments, format);
    *error = error_of(format, arguments);
    va_end(arguments);
    error_append(error, "%s", ": ");
    return error_append_error(error, &reason);
}

TRUST_FORMATS

bool error_append_plural(Error *error, const char *one, const char *many, int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    Error end = error_of(count == 1 ? one : many, arguments);
    va_end(arguments);
    end.parts[0].format = one;
    end.parts[0].count = count;
    return error_append_error(error, &end);
}

Phrase error_translate(const Error *error) {
    return tr_stretches(error->text, error->parts, *error->text ? error->part_count : 0);
}

void error_print(const char *message) {
    TextBuffer line;
    char escaped[ESCAPE_GROWTH * TEXT_BUFFER_SIZE];
    text_set(&line, "%s", message);
    /* Unlike fprintf, fputs keeps UTF-8 whole on a Windows console. */
    (void)fputs(escape_for_terminal(line.text, escaped), stderr);
    (void)fputc('\n', stderr);
}
