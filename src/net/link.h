/* The way to the other player, whatever carries it: sockets, a browser's WebSockets or a test.

   It carries whole messages on a few lanes. One lane keeps its order, but lanes overtake each
   other, and what is sent on a lane that is down or full is lost. So whatever matters is sent until
   it is acknowledged. A link mends its own lanes, and none of its calls ever blocks. */
#ifndef PONG_NET_LINK_H
#define PONG_NET_LINK_H

#include <stddef.h>
#include <stdint.h>

enum { LANES = 4, MESSAGE_LIMIT = 4096 };

typedef enum {
    LINK_CONNECTING, /* it has no room yet, or is finding it again */
    LINK_WAITING,    /* it is in the room, and the other player is not */
    LINK_CONNECTED,
    LINK_FAILED /* for good */
} LinkState;

typedef struct {
    void *context;

    /* Does whatever sending, receiving and mending is due. `now` is seconds on a steady clock. */
    LinkState (*poll)(void *context, double now);

    /* Sends 1 to MESSAGE_LIMIT bytes at once. If `lane` is down, another that is up takes them. */
    void (*send)(void *context, int lane, const uint8_t *bytes, size_t size);

    /* Takes the next message that has come, and returns its size, or 0 if there is none. */
    size_t (*receive)(void *context, uint8_t bytes[MESSAGE_LIMIT]);

    /* Once it has failed: what happened and what to try, in the player's terms. */
    const char *(*error_text)(const void *context);
} Link;

/* Messages that have come and are not yet taken, oldest first. All zeros is an empty one. */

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
