#include "base/checksum.h"

uint32_t checksum_crc32(const void *data, size_t size) {
    static uint32_t remainders[256]; /* of each byte; filled on first use */
    for (uint32_t byte = 1; remainders[255] == 0; byte++) {
        uint32_t remainder = byte;
        for (int bit = 0; bit < 8; bit++)
            remainder = remainder >> 1 ^ (remainder & 1 ? 0xEDB88320 : 0);
        remainders[byte] = remainder;
    }
    const unsigned char *bytes = data;
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        sum = sum >> 8 ^ remainders[(sum ^ bytes[i]) & 0xFF];
    return ~sum;
}
