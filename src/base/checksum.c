#include "base/checksum.h"

#include <string.h>

uint32_t checksum_crc32(const void *data, size_t size) {
    static uint32_t remainders[256]; /* for each value of a byte; filled on first use */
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

enum { BLOCK = 64, LENGTH_BYTES = 8, ROUNDS = 80, WORDS = SHA1_SIZE / 4 };

static uint32_t rotate(uint32_t word, int bits) {
    return word << bits | word >> (32 - bits);
}

static uint32_t round_function(int round, uint32_t b, uint32_t c, uint32_t d) {
    if (round < 20)
        return ((b & c) | (~b & d)) + 0x5a827999;
    if (round < 40)
        return (b ^ c ^ d) + 0x6ed9eba1;
    if (round < 60)
        return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
    return (b ^ c ^ d) + 0xca62c1d6;
}

static void process_block(uint32_t state[WORDS], const uint8_t block[BLOCK]) {
    uint32_t w[ROUNDS] = {0};
    uint32_t v[WORDS];
    for (int i = 0; i < BLOCK; i++)
        w[i / 4] = w[i / 4] << 8 | block[i];
    memcpy(v, state, sizeof v);
    for (int round = 0; round < ROUNDS; round++) {
        if (round >= BLOCK / 4)
            w[round] = rotate(w[round - 3] ^ w[round - 8] ^ w[round - 14] ^ w[round - 16], 1);
        const uint32_t next =
            rotate(v[0], 5) + round_function(round, v[1], v[2], v[3]) + v[4] + w[round];
        const uint32_t shifted[WORDS] = {next, v[0], rotate(v[1], 30), v[2], v[3]};
        memcpy(v, shifted, sizeof v);
    }
    for (int i = 0; i < WORDS; i++)
        state[i] += v[i];
}

void sha1(const uint8_t *bytes, size_t size, uint8_t digest[SHA1_SIZE]) {
    uint32_t state[WORDS] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
    const size_t padded = (size + LENGTH_BYTES + BLOCK) / BLOCK * BLOCK;
    uint8_t block[BLOCK];
    for (size_t i = 0; i < padded; i++) {
        if (i < size)
            block[i % BLOCK] = bytes[i];
        else if (i < padded - LENGTH_BYTES)
            block[i % BLOCK] = i == size ? 0x80 : 0;
        else
            block[i % BLOCK] = (uint8_t)((uint64_t)size * 8 >> 8 * (padded - 1 - i));
        if (i % BLOCK == BLOCK - 1)
            process_block(state, block);
    }
    for (int i = 0; i < SHA1_SIZE; i++)
        digest[i] = (uint8_t)(state[i / 4] >> (24 - i % 4 * 8));
}
