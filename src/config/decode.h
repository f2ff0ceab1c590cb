/* Turns text, as any common editor saves it, into plain UTF-8. */
#ifndef PONG_CONFIG_DECODE_H
#define PONG_CONFIG_DECODE_H

#include <stddef.h>
#include <stdint.h>

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* Windows-1252 counts as UTF-8 here: they are told apart character by character. */
Encoding decode_detect(const unsigned char *bytes, size_t size);

/* The most bytes that `size` bytes can decode to, with the final NUL. */
static inline size_t decode_capacity(size_t size) {
    return 3 * size + 1;
}

/* Reads UTF-8, UTF-16 or Windows-1252. Byte order marks go, every line ends in \n, and typeset
   spaces and minus signs become plain ones. Returns the length, which counts any NULs within. */
size_t decode_text(const unsigned char *bytes, size_t size, char *out);

/* Reads the first UTF-8 character of `size` > 0 bytes. Returns its length, or 0 if it is
   invalid. */
int decode_character(const void *text, size_t size, uint32_t *code);

#endif
