/* The system's own converter of text. */
#ifndef PONG_OS_ENCODING_H
#define PONG_OS_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_WINDOWS_1252
} Encoding;

enum { UTF8_GROWTH = 3 }; /* text is at most this many times as long in UTF-8 */

/* Converts `*size` bytes to UTF-8 in `out`, and sets `*size` to the new length. What is not valid
   in the encoding becomes a stand-in, such as U+FFFD. False if the system cannot convert from that
   encoding. */
bool os_to_utf8(Encoding encoding, const void *bytes, size_t *size, char *out);

#endif
