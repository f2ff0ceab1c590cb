/* Turns plain UTF-8 into the encoding of a file that it is to be put into. */
#ifndef PONG_CONFIG_ENCODE_H
#define PONG_CONFIG_ENCODE_H

#include <stddef.h>

/* Encodes `text` as `file` is encoded, into twice its length at the most, and returns the size.
   Text that Windows-1252 cannot hold stays UTF-8, which decode_text reads in any mix. */
size_t encode_like(const unsigned char *file, size_t file_size, const char *text,
                   unsigned char *out);

#endif
