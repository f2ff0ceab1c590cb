/* The desktop client of a host's or a relay's server. It takes a seat in a room, as guest or host,
   and keeps its lanes connected. Call client_update often; only client_wait and client_close
   block. */
#ifndef PONG_NET_WIRE_CLIENT_H
#define PONG_NET_WIRE_CLIENT_H

#include "net/link.h"
#include "net/wire/connect_error.h"
#include "net/wire/invitation.h"
#include "net/wire/lane.h"
#include "net/wire/seat_file.h"
#include "os/sockets.h"

typedef enum { LANE_DOWN, LANE_CONNECTING, LANE_HANDSHAKING, LANE_QUEUED, LANE_UP } ClientLaneStage;

/* One of a client's lanes, and the state of its current attempt to connect. */
typedef struct {
    SeatRequest request;
    ClientLaneStage stage;
    ConnectError failure; /* why it last went down */
    double since;         /* when it began to connect or to handshake, or went down */
    uint8_t random[HANDSHAKE_KEY_BYTES];
    Lane lane;
} ClientLane;

/* What has arrived on any lane. `together` is whether the other player is in the room. */
typedef struct {
    bool together;
    Inbox inbox;
} ClientInbox;

/* A Client drives its lanes with these three; the relay's benchmark drives thousands of its own.
   Set `request`, connect, and then call client_lane_update whenever the poll item is ready. */
void client_lane_connect(ClientLane *client_lane, const Address *address, double now);
void client_lane_update(ClientLane *client_lane, const Invitation *where, ClientInbox *received,
                        double now);
PollItem client_lane_poll_item(const ClientLane *client_lane);

typedef struct {
    Invitation where;
    Lookup *lookup; /* the name lookup in progress, or NULL */
    AddressList addresses;
    size_t misses;   /* attempts that reached no server; each moves on to the next address */
    size_t refusals; /* how many attempts in a row were refused outright */
    bool started, was_seated, failed;
    double deadline;      /* it fails if no lane is up by then; or HUGE_VAL */
    ConnectError failure; /* why it failed, or why it would if it gave up now */
    ClientLane lanes[LANES];
    ClientInbox received;
    SeatFile seat;
} Client;

/* Returns NULL, and sets `error`, on failure. */
Client *client_open(const Invitation *where, Role role, Error *error);

/* For a guest, before the first update. See seat_file.h. */
void client_keep_seat(Client *client, const char *settings);

LinkState client_update(Client *client, double now);
void client_send(Client *client, int lane, const uint8_t *bytes, size_t size);
void client_wait(const Client *client, double seconds);

/* Closes every lane, waits up to `seconds` for the server to close them too, and frees the
   client. */
void client_close(Client *client, double seconds);

#endif
