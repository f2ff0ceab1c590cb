/* One of a client's lanes, through one attempt: connecting, asking, waiting for a seat, and use. */
#ifndef PONG_NET_WIRE_DIAL_H
#define PONG_NET_WIRE_DIAL_H

#include "net/wire/claim.h"
#include "net/wire/inbox.h"
#include "net/wire/lane.h"
#include "net/wire/trouble.h"

typedef enum { DIAL_DOWN, DIAL_CONNECTING, DIAL_ASKING, DIAL_QUEUING, DIAL_UP } DialStage;

/* All zeros, with a claim, is one that is down. */
typedef struct {
    Claim claim;
    DialStage stage;
    Trouble trouble; /* why it last went down */
    double since;    /* when it began, or went down */
    uint8_t random[HANDSHAKE_KEY_BYTES];
    Lane lane;
} Dial;

/* What a client's lanes have brought. */
typedef struct {
    bool together;
    Inbox inbox;
} Received;

/* Either may leave it down. */
void dial_begin(Dial *dial, const Address *address, double now);
void dial_work(Dial *dial, const Invitation *where, Received *received, double now);

Watch dial_watch(const Dial *dial);

#endif
