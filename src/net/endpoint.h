/* A link with one other end on it: who that is, how far away, and how long it has been silent.
   What is old, garbled or from anyone else gets no further. */
#ifndef PONG_NET_ENDPOINT_H
#define PONG_NET_ENDPOINT_H

#include "net/message.h"

/* Seconds of silence after which the other end is missed, and after which it is given up. */
#define INTERRUPTED_SECONDS 1.5
#define DISCONNECT_SECONDS 15.0

/* Set `link` and `name`, and leave the rest zero. */
typedef struct {
    Link link;
    LinkState state;
    uint32_t id, other_id;        /* `other` is 0 until one is heard */
    uint32_t sent, last_received; /* the numbers of the latest updates */
    uint32_t stamp;               /* of that which was heard */
    bool has_polled;
    double now, step; /* at the last poll, and since the one before */
    double sent_at, received_at;
    double silence, round_trip; /* seconds; the latter is 0 until it is known */
    double latest_trip;         /* since the last poll, or 0 */
    uint8_t bytes[MESSAGE_LIMIT];
} Endpoint;

void endpoint_poll(Endpoint *endpoint, double now);

typedef enum {
    RECEIVED_NOTHING, /* there is no more for now */
    RECEIVED_IGNORED,
    RECEIVED_MESSAGE,
    RECEIVED_OTHER_VERSION, /* an end of another version */
    RECEIVED_NEW_PEER       /* an end that has taken the silent other's place */
} ReceiveResult;

/* A chunk's bytes are good until the line is next used. */
ReceiveResult endpoint_receive(Endpoint *endpoint, Message *message);

/* Fills in the names, and an update's number and times. */
void endpoint_send(Endpoint *endpoint, Message *message);

#endif
