/* Two standard checksums. Neither is used to keep a secret. */
#ifndef PONG_BASE_CHECKSUM_H
#define PONG_BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* The CRC-32 of zlib, zip and PNG, so that other programs can make our links and recordings. */
uint32_t checksum_crc32(const void *data, size_t size);

enum { SHA1_SIZE = 20 };

/* SHA-1, which a WebSocket's handshake needs. */
void sha1(const uint8_t *bytes, size_t size, uint8_t digest[SHA1_SIZE]);

#endif
