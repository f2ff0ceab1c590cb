/* One of a client's lanes, through one attempt: connecting, asking, waiting for a seat, and use. */
#ifndef PONG_NET_WIRE_DIAL_H
#define PONG_NET_WIRE_DIAL_H

#include "net/wire/claim.h"
#include "net/wire/inbox.h"
#include "net/wire/lane.h"
#include "net/wire/connect_error.h"

typedef enum { LANE_DOWN, LANE_CONNECTING, LANE_HANDSHAKING, LANE_QUEUED, LANE_UP } ClientLaneStage;

/* All zeros, with a claim, is one that is down. */
typedef struct {
    SeatRequest request;
    ClientLaneStage stage;
    ConnectError failure; /* why it last went down */
    double since;         /* when it began, or went down */
    uint8_t random[HANDSHAKE_KEY_BYTES];
    Lane lane;
} ClientLane;

/* What a client's lanes have brought. */
typedef struct {
    bool together;
    Inbox inbox;
} ClientInbox;

/* Either may leave it down. */
void client_lane_connect(ClientLane *client_lane, const Address *address, double now);
void client_lane_update(ClientLane *client_lane, const Invitation *where, ClientInbox *received,
                        double now);

PollItem client_lane_poll_item(const ClientLane *client_lane);

#endif
