#include "net/link.h"

#include <string.h>

uint64_t link_key(const char *token) {
    uint64_t key = 0;
    while (*token)
        key = key * 131 + (uint8_t)*token++;
    return key;
}

void inbox_put(Inbox *inbox, const uint8_t *bytes, size_t size) {
    const uint16_t length = (uint16_t)size;
    if (inbox->start > 0) {
        inbox->end -= inbox->start;
        memmove(inbox->bytes, inbox->bytes + inbox->start, inbox->end);
        inbox->start = 0;
    }
    if (size == 0 || size > MESSAGE_LIMIT || inbox->end + sizeof length + size > INBOX_BYTES)
        return;
    memcpy(inbox->bytes + inbox->end, &length, sizeof length);
    memcpy(inbox->bytes + inbox->end + sizeof length, bytes, size);
    inbox->end += sizeof length + size;
}

size_t inbox_take(Inbox *inbox, uint8_t bytes[MESSAGE_LIMIT]) {
    uint16_t length = 0;
    if (inbox->start == inbox->end)
        return 0;
    memcpy(&length, inbox->bytes + inbox->start, sizeof length);
    memcpy(bytes, inbox->bytes + inbox->start + sizeof length, length);
    inbox->start += sizeof length + length;
    return length;
}
