/* Messages that have come and are not yet taken, oldest first. All zeros is an empty one. */
#ifndef PONG_NET_WIRE_INBOX_H
#define PONG_NET_WIRE_INBOX_H

#include "net/link.h"

enum { INBOX_BYTES = 128 * 1024 };

typedef struct {
    size_t start, end;
    uint8_t bytes[INBOX_BYTES];
} Inbox;

/* An empty message is dropped, and so is one that finds no space. */
void inbox_put(Inbox *inbox, const uint8_t *bytes, size_t size);

/* Returns the message's size, or 0 if there is none. */
size_t inbox_take(Inbox *inbox, uint8_t bytes[MESSAGE_LIMIT]);

#endif
