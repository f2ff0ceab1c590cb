/* The transport to the other player: an interface that sockets, a browser's WebSockets and the
   tests each implement.

   A link carries whole messages on several parallel connections, called lanes. Messages on one lane
   stay in order, but one lane may overtake another, and a message sent on a lane that is down or
   full is lost. So the caller must repeat whatever matters until it is acknowledged. A link
   reconnects its own lanes, for as long as it is polled, and none of its calls blocks. */
#ifndef PONG_NET_LINK_H
#define PONG_NET_LINK_H

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LANES = 4, MESSAGE_LIMIT = 4096 };

typedef enum {
    LINK_CONNECTING, /* joining a room, or reconnecting */
    LINK_WAITING,    /* in the room, waiting for the other player */
    LINK_CONNECTED,
    LINK_FAILED /* permanently */
} LinkState;

typedef struct {
    void *context;

    /* Sends, receives and reconnects as needed. `now` is seconds on a steady clock. */
    LinkState (*poll)(void *context, double now);

    /* Sends 1 to MESSAGE_LIMIT bytes at once. If `lane` is down, another lane is used. */
    void (*send)(void *context, int lane, const uint8_t *bytes, size_t size);

    /* Takes the next message that has come, and returns its size, or 0 if there is none. */
    size_t (*receive)(void *context, uint8_t bytes[MESSAGE_LIMIT]);

    /* After LINK_FAILED: a message that tells the player what happened and what to try. */
    const Error *(*error)(const void *context);

    /* A guest's key is the same whenever that player takes the seat, and nobody else can guess it.
       A link without one has 0. */
    uint64_t key;

    /* This is a host that has reopened its room after a reload. If it kept what peer_pack gave it,
       the link lends that here. */
    bool is_back;
    const uint8_t *kept;
    size_t kept_size;
} Link;

/* The key of the guest who holds a seat with this token. */
uint64_t link_key(const char *token);

enum { INBOX_BYTES = 128 * 1024 };

/* A queue of received messages, for the implementations of Link. All zeros is empty. */
typedef struct {
    size_t start, end;
    uint8_t bytes[INBOX_BYTES];
} Inbox;

/* Drops a message that is empty or does not fit. */
void inbox_put(Inbox *inbox, const uint8_t *bytes, size_t size);

/* Returns the message's size, or 0 if there is none. */
size_t inbox_take(Inbox *inbox, uint8_t bytes[MESSAGE_LIMIT]);

#endif
