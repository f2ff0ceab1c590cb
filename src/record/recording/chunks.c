#include "record/recording/chunks.h"

#include "base/checksum.h"

#include <string.h>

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

/* Does a part or an ending, with all of its bytes, start anywhere after the first byte? */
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
    if (in->overrun) /* if the file goes on, it is this chunk's length that is wrong */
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
