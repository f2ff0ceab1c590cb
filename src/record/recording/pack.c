#include "record/recording/pack.h"

#include "base/checksum.h"
#include "physics/vec2.h"

#include <stdlib.h>
#include <string.h>

enum { VARINT_SIZE = 10, MORE = 0x80 }; /* a varint's most bytes; its continuation bit */

void pack_reserve(Packer *out, size_t capacity) {
    if (out->failed || capacity <= out->capacity)
        return;
    unsigned char *bytes = realloc(out->bytes, capacity);
    out->failed = !bytes;
    if (bytes) {
        out->bytes = bytes;
        out->capacity = capacity;
    }
}

static bool make_room(Packer *out, size_t size) {
    if (size > out->capacity - out->size)
        pack_reserve(out, (out->size + size) / 2 * 3 + 64);
    return !out->failed;
}

void pack_bytes(Packer *out, const void *bytes, size_t size) {
    if (size == 0 || !make_room(out, size))
        return;
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

void pack_u32(Packer *out, uint32_t word) {
    const uint8_t bytes[] = {(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                             (uint8_t)(word >> 24)};
    pack_bytes(out, bytes, sizeof bytes);
}

static size_t encode_varint(uint64_t count, uint8_t bytes[VARINT_SIZE]) {
    size_t size = 0;
    for (; count >= MORE; count >>= 7)
        bytes[size++] = (uint8_t)(count | MORE);
    bytes[size++] = (uint8_t)count;
    return size;
}

void pack_varint(Packer *out, uint64_t count) {
    uint8_t bytes[VARINT_SIZE];
    pack_bytes(out, bytes, encode_varint(count, bytes));
}

/* 0, -1, 1, -2 become 0, 1, 2, 3, so that a small number of either sign is short. */
void pack_signed(Packer *out, int64_t value) {
    pack_varint(out, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
}

void pack_text(Packer *out, const char *text) {
    pack_varint(out, strlen(text));
    pack_bytes(out, text, strlen(text));
}

int64_t fixed_from_double(double real, int bits) {
    return (int64_t)real_clamp(floor(real * (double)((int64_t)1 << bits) + 0.5), -4e18, 4e18);
}

double fixed_to_double(double steps, int bits) {
    return steps / (double)((int64_t)1 << bits);
}

void pack_fixed(Packer *out, double real, int bits) {
    pack_signed(out, fixed_from_double(real, bits));
}

void pack_length_prefix(Packer *out, size_t start) {
    uint8_t length[VARINT_SIZE];
    const size_t size = encode_varint(out->size - start, length);
    if (!make_room(out, size))
        return;
    memmove(out->bytes + start + size, out->bytes + start, out->size - start);
    memcpy(out->bytes + start, length, size);
    out->size += size;
}

void pack_free(Packer *out) {
    free(out->bytes);
    *out = (Packer){0};
}

Unpacker unpack_bytes(Unpacker *in, uint64_t size) {
    const Unpacker taken = {in->bytes, size < in->size ? (size_t)size : in->size, false};
    in->overrun |= taken.size < size;
    if (taken.size > 0)
        in->bytes += taken.size;
    in->size -= taken.size;
    return taken;
}

static uint8_t unpack_byte(Unpacker *in) {
    const Unpacker byte = unpack_bytes(in, 1);
    return byte.size > 0 ? byte.bytes[0] : 0;
}

uint32_t unpack_u32(Unpacker *in) {
    uint32_t word = 0;
    for (int i = 0; i < 4; i++)
        word |= (uint32_t)unpack_byte(in) << 8 * i;
    return word;
}

uint64_t unpack_varint(Unpacker *in) {
    uint64_t count = 0;
    uint8_t byte = MORE;
    for (int i = 0; i < VARINT_SIZE && byte >= MORE; i++) {
        byte = unpack_byte(in);
        count |= (uint64_t)(byte % MORE) << 7 * i;
    }
    return count;
}

int64_t unpack_signed(Unpacker *in) {
    const uint64_t count = unpack_varint(in);
    return count % 2 ? -(int64_t)(count / 2) - 1 : (int64_t)(count / 2);
}

Unpacker unpack_block(Unpacker *in) {
    const uint64_t size = unpack_varint(in);
    return unpack_bytes(in, size);
}

int64_t unpack_clamped(Unpacker *in, int64_t low, int64_t high) {
    const int64_t value = unpack_signed(in);
    return value < low ? low : value > high ? high : value;
}

double unpack_fixed(Unpacker *in, int bits, double low, double high) {
    return real_clamp(fixed_to_double((double)unpack_signed(in), bits), low, high);
}

void unpack_text(Unpacker *in, char *text, size_t size) {
    const Unpacker block = unpack_block(in);
    const size_t length = block.size < size ? block.size : size - 1;
    if (length > 0)
        memcpy(text, block.bytes, length);
    text[length] = '\0';
}

enum { TAG_SIZE = 4, CHUNK_HEADER_SIZE = 8 };

static const char *const TAGS[CHUNK_UNKNOWN] = {
    [CHUNK_INFO] = "HEAD", [CHUNK_ARENA] = "AREN",   [CHUNK_CHANNELS] = "CHAN",
    [CHUNK_PART] = "PART", [CHUNK_TRAILER] = "DONE",
};

size_t chunk_begin(Packer *out, ChunkKind kind) {
    const size_t start = out->size;
    pack_bytes(out, TAGS[kind], TAG_SIZE);
    pack_u32(out, 0);
    return start;
}

void chunk_end(Packer *out, size_t start) {
    if (out->failed)
        return;
    const size_t end = out->size;
    out->size = start + TAG_SIZE; /* back to the length, which is known only now */
    pack_u32(out, (uint32_t)(end - start - CHUNK_HEADER_SIZE));
    out->size = end;
    pack_u32(out, checksum_crc32(out->bytes + start, end - start));
}

/* Does a complete part or trailer chunk start anywhere after the first byte? */
static bool holds_a_later_chunk(Unpacker rest) {
    for (size_t at = 1; at + CHUNK_OVERHEAD <= rest.size; at++) {
        const unsigned char *chunk = rest.bytes + at;
        if ((memcmp(chunk, TAGS[CHUNK_PART], TAG_SIZE) == 0 ||
             memcmp(chunk, TAGS[CHUNK_TRAILER], TAG_SIZE) == 0) &&
            chunk_body(chunk).size <= rest.size - at - CHUNK_OVERHEAD)
            return true;
    }
    return false;
}

ChunkKind chunk_unpack(Unpacker *in, Unpacker *body) {
    const Unpacker rest = *in;
    const Unpacker tag = unpack_bytes(in, TAG_SIZE);
    const uint32_t size = unpack_u32(in);
    *body = unpack_bytes(in, size);
    const uint32_t sum = unpack_u32(in);
    if (in->overrun) /* if a later chunk exists, this one's length is corrupt */
        return holds_a_later_chunk(rest) ? CHUNK_DAMAGED : CHUNK_TRUNCATED;
    if (sum != checksum_crc32(tag.bytes, CHUNK_HEADER_SIZE + body->size))
        return CHUNK_DAMAGED;
    int kind = 0;
    while (kind < CHUNK_UNKNOWN && memcmp(tag.bytes, TAGS[kind], TAG_SIZE) != 0)
        kind++;
    return (ChunkKind)kind;
}

Unpacker chunk_body(const unsigned char *chunk) {
    const uint32_t size = unpack_u32(&(Unpacker){chunk + TAG_SIZE, sizeof size, false});
    return (Unpacker){chunk + CHUNK_HEADER_SIZE, size, false};
}

size_t chunk_size(const unsigned char *chunk) {
    return CHUNK_OVERHEAD + chunk_body(chunk).size;
}
