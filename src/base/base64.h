/* Base64 (RFC 4648), in its two forms: the standard one for a WebSocket's handshake, and the
   URL-safe one without padding for arena links. */
#ifndef PONG_BASE_BASE64_H
#define PONG_BASE_BASE64_H

#include <stddef.h>

#define BASE64_URL_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

/* Room for either form of this many bytes, with the final NUL. */
#define BASE64_SIZE(bytes) (((bytes) + 2) / 3 * 4 + 1)

/* How many digits this many bytes take, without padding. */
size_t base64_digit_count(size_t size);

/* `text` must hold BASE64_SIZE(size). */
void base64_encode(const void *bytes, size_t size, char *text);
void base64_url_encode(const void *bytes, size_t size, char *text);

/* Decodes `count` characters, which must all be in BASE64_URL_DIGITS, and adds a NUL. `out` may
   overlap the digits if it does not start after them. */
void base64_url_decode(const char *digits, size_t count, char *out);

#endif
