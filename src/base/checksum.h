/* The CRC-32 of zlib, zip and PNG, so that other programs can make our links and recordings. */
#ifndef PONG_BASE_CHECKSUM_H
#define PONG_BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

uint32_t checksum_crc32(const void *data, size_t size);

#endif
