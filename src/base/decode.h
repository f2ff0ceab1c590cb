/* Turns the bytes of a text file into UTF-8, and UTF-8 into characters. */
#ifndef PONG_BASE_DECODE_H
#define PONG_BASE_DECODE_H

#include "os/encoding.h"

#include <stdint.h>

enum { UTF8_LONGEST = 4 }; /* bytes in a character */

/* That of the byte order mark; else UTF-8, if the bytes are valid as that; else Windows-1252. */
Encoding text_detect_encoding(const void *bytes, size_t size);

/* The file as UTF-8 with a NUL after it, for the caller to free; or NULL. `size` gets its length,
   which counts any NULs within. A byte order mark and the line endings stay. */
char *text_to_utf8(const void *bytes, size_t *size);

/* Simplifies UTF-8 in place: byte order marks go, every line ends in \n, and typeset spaces and
   minus signs become plain ones. */
void text_normalise(char *text);

/* How many bytes at the start are valid UTF-8. */
size_t utf8_valid_length(const void *bytes, size_t size);

/* Reads the first UTF-8 character of `size` > 0 bytes. Returns its length, or 0 if it is
   invalid. It never reads past a NUL, so for a string `size` may be UTF8_LONGEST. */
int utf8_decode(const void *text, size_t size, uint32_t *code);

#endif
