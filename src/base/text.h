/* Makes users' text safe to show: in whole characters, and with none that a terminal would obey. */
#ifndef PONG_BASE_TEXT_H
#define PONG_BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4 }; /* bytes in a character */

/* Simplifies UTF-8 in place: byte order marks go, every line ends in \n, and typeset spaces and
   minus signs become plain ones. */
void text_normalise(char *text);

/* How many bytes at the start are valid UTF-8. */
size_t utf8_valid_length(const void *bytes, size_t size);

/* Reads the first UTF-8 character of `size` > 0 bytes. Returns its length, or 0 if it is
   invalid. It never reads past a NUL, so for a string `size` may be UTF8_LONGEST. */
int utf8_decode(const void *text, size_t size, uint32_t *code);

enum {
    ESCAPE_GROWTH = 6, /* escaped text is at most this many times as long */
    EXCERPT_LIMIT = 60 /* bytes */
};

/* Each writes `text` to `out`, which must hold ESCAPE_GROWTH times its size, and returns `out`.
   Control characters, those that reorder a line, and bytes that are not UTF-8 are spelled out. */
const char *escape_for_terminal(const char *text, char *out);
const char *escape_for_json(const char *text, char *out); /* without the quotes around it */

/* The most of the first `limit` bytes of `text` that can be kept without splitting a character. */
size_t utf8_prefix_length(const char *text, size_t limit);

typedef struct {
    char text[EXCERPT_LIMIT + sizeof "..."];
} Excerpt;

/* As much of `text` as a message should quote. */
Excerpt excerpt(const char *text);

#endif
