/* The CRC-32 of zlib, zip and PNG, so that other programs can make our links and recordings. */
#ifndef PONG_BASE_CHECKSUM_H
#define PONG_BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

uint32_t checksum_crc32(const void *data, size_t size);

/* SHA-1 and base64, which a WebSocket's handshake needs. They keep no secret there. */

enum { SHA1_SIZE = 20 };

/* With the final zero. */
#define BASE64_SIZE(bytes) (((bytes) + 2) / 3 * 4 + 1)

void sha1(const uint8_t *bytes, size_t size, uint8_t digest[SHA1_SIZE]);

/* `text` must hold BASE64_SIZE(size). */
void base64_encode(const uint8_t *bytes, size_t size, char *text);

#endif
