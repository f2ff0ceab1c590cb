#include "net/bytes.h"

static bool has_room(Bytes *bytes, int width) {
    bytes->spoilt |= bytes->size - bytes->at < (size_t)width;
    return !bytes->spoilt;
}

void bytes_put(Bytes *bytes, uint64_t value, int width) {
    if (!has_room(bytes, width))
        return;
    for (int i = width - 1; i >= 0; i--)
        bytes->bytes[bytes->at++] = (uint8_t)(value >> 8 * i);
}

uint64_t bytes_get(Bytes *bytes, int width) {
    uint64_t value = 0;
    if (!has_room(bytes, width))
        return 0;
    for (int i = 0; i < width; i++)
        value = value << 8 | bytes->bytes[bytes->at++];
    return value;
}
