/* The layer between a Link and a Peer. It sends and receives Messages, drops those that are stale,
   malformed or from a third party, and measures the round trip and the other end's silence. */
#ifndef PONG_NET_ENDPOINT_H
#define PONG_NET_ENDPOINT_H

#include "net/audience.h"
#include "net/message.h"

/* Seconds of silence after which the other end counts as missing. */
#define INTERRUPTED_SECONDS 1.5

/* Set `link` and `id`, and leave the rest zero. */
typedef struct {
    Link link;
    LinkState state;
    uint32_t id, other_id;        /* `other_id` is 0 until its first message arrives */
    uint32_t former_id;           /* of the end that `other_id` took over from, or 0 */
    uint64_t other_key;           /* from its updates; see Link */
    uint32_t sent, last_received; /* the sequence numbers of the latest updates */
    uint32_t stamp;               /* of the latest update received */
    bool has_polled;
    double now, step; /* the time of the last poll, and since the poll before */
    double sent_at, received_at;
    double silence, round_trip; /* seconds; `round_trip` is smoothed, and 0 until known */
    double latest_trip;         /* the round trip measured since the last poll, or 0 */
    Audience audience;          /* as the server last gave it */
    uint8_t bytes[MESSAGE_LIMIT];
} Endpoint;

void endpoint_poll(Endpoint *endpoint, double now);

typedef enum {
    RECEIVED_NOTHING, /* no more messages are waiting */
    RECEIVED_IGNORED,
    RECEIVED_MESSAGE,
    RECEIVED_OTHER_VERSION, /* the sender runs another version of the game */
    RECEIVED_NEW_END,       /* an update from a new end in the other seat: see endpoint_meet */
    RECEIVED_REPLACED       /* the other end has met a new end in our seat */
} ReceiveResult;

/* Takes the next message. A chunk's bytes are valid until the next send or receive. */
ReceiveResult endpoint_receive(Endpoint *endpoint, Message *message);

/* Makes the sender of this update the other end. */
void endpoint_meet(Endpoint *endpoint, const Message *message);

/* Fills in the ids, and an update's number and time stamps, and sends the message. It goes to the
   other end, unless `to` is set already. */
void endpoint_send(Endpoint *endpoint, Message *message);

/* Sends the server one of audience.h's tags, followed by `message` unless that is NULL. */
void endpoint_send_tagged(Endpoint *endpoint, const char *tag, Message *message);

#endif
