/* Text in UTF-8: a string of bounded size, decoding, and the escaping that makes a user's text safe
   to print. No function here cuts a character in two. */
#ifndef PONG_BASE_TEXT_H
#define PONG_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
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
#define VPRINTF_LIKE(at) PRINTF_FORMAT(at, 0) /* for a function that takes a va_list */

/* For the rest of a file whose formats come from its callers, where they are checked. */
#ifdef __GNUC__
#define TRUST_FORMATS _Pragma("GCC diagnostic ignored \"-Wformat-nonliteral\"")
#else
#define TRUST_FORMATS
#endif

enum {
    PATH_SIZE = 4096,
    TEXT_BUFFER_SIZE = PATH_SIZE + 512, /* room for a path and a sentence about it */
    UTF8_LONGEST = 4,                   /* the most bytes in a character */
    ESCAPE_GROWTH = 6,                  /* escaped text is at most this many times as long */
    EXCERPT_LIMIT = 60                  /* in bytes */
};

/* A string that holds its own storage. Text that does not fit is dropped. All zeros is "". */
typedef struct {
    char text[TEXT_BUFFER_SIZE];
} TextBuffer;

/* The arguments may point into the buffer itself. */
PRINTF_LIKE(2) void text_set(TextBuffer *buffer, const char *format, ...);
PRINTF_LIKE(2) void text_append(TextBuffer *buffer, const char *format, ...);

/* Replaces the text from `offset` on, which must not be past its end. */
VPRINTF_LIKE(3)
void text_format_at(TextBuffer *buffer, size_t offset, const char *format, va_list arguments);

/* Simplifies UTF-8 in place: removes byte order marks, ends every line with \n, and turns
   typographic spaces and minus signs into ASCII. */
void text_normalise(char *text);

/* How many bytes at the start are valid UTF-8. */
size_t utf8_valid_length(const void *bytes, size_t size);

/* Reads the first UTF-8 character of `size` > 0 bytes. Returns its length, or 0 if it is
   invalid. Never reads past a NUL, so for a string `size` may be UTF8_LONGEST. */
int utf8_decode(const void *text, size_t size, uint32_t *code);

/* Writes one character, with no NUL after it, and returns its length. */
int utf8_encode(uint32_t code, char *out);

/* Is this a control character, or a mark of text direction? */
bool text_is_control(uint32_t code);

/* The length of the longest start of `text` that has whole characters and at most `limit` bytes. */
size_t utf8_prefix_length(const char *text, size_t limit);

/* Copy `text` to `out`, which must hold ESCAPE_GROWTH times its size, and return `out`. Control
   characters, text direction marks and bytes that are not UTF-8 become backslash escapes. */
const char *escape_for_terminal(const char *text, char *out);
const char *escape_for_json(const char *text, char *out); /* adds no quotes around the text */

typedef struct {
    char text[EXCERPT_LIMIT + sizeof "..."];
} Excerpt;

/* The start of `text`, short enough to quote in a message, with "..." if any was cut. */
Excerpt excerpt(const char *text);

#endif
