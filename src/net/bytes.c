#include "net/bytes.h"

static bool has_room(ByteCursor *bytes, int width) {
    bytes->failed |= bytes->size - bytes->at < (size_t)width;
    return !bytes->failed;
}

void bytes_put(ByteCursor *bytes, uint64_t value, int width) {
    if (!has_room(bytes, width))
        return;
    for (int i = width - 1; i >= 0; i--)
        bytes->bytes[bytes->at++] = (uint8_t)(value >> 8 * i);
}

uint64_t bytes_get(ByteCursor *bytes, int width) {
    uint64_t value = 0;
    if (!has_room(bytes, width))
        return 0;
    for (int i = 0; i < width; i++)
        value = value << 8 | bytes->bytes[bytes->at++];
    return value;
}
