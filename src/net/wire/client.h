/* Holds a seat at a server, a guest's or a host's, and keeps its four lanes up. */
#ifndef PONG_NET_WIRE_CLIENT_H
#define PONG_NET_WIRE_CLIENT_H

#include "net/link.h"
#include "net/wire/connect_error.h"
#include "net/wire/invitation.h"
#include "net/wire/lane.h"
#include "os/sockets.h"

/* One of a client's lanes, through one attempt: connecting, asking, waiting for a seat, and use. */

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

typedef struct {
    Invitation where;
    Lookup *lookup; /* until its addresses are known */
    AddressList addresses;
    size_t misses;   /* attempts that reached no server; each moves on to the next address */
    size_t refusals; /* the latest of those, in a row, that were turned down at once */
    bool started, was_seated, failed;
    double deadline;      /* for having a lane up */
    ConnectError failure; /* why it failed, or why it would if it gave up now */
    ClientLane lanes[LANES];
    ClientInbox received;
} Client;

/* NULL says why. */
Client *client_open(const Invitation *where, Role role, Error *error);

LinkState client_update(Client *client, double now);
void client_send(Client *client, int lane, const uint8_t *bytes, size_t size);
void client_wait(const Client *client, double seconds);

/* Says goodbye on every lane, waits up to `seconds` for the answers, and frees it. */
void client_close(Client *client, double seconds);

#endif
