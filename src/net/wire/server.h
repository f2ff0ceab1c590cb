/* The HTTP and WebSocket server of a host or a relay. On one port it serves the browser build and
   keeps the rooms. It runs in its caller's thread, and no client can block it. limits.h has its
   limits.

   After server_open, call server_wait and server_update in turn, until server_close. */
#ifndef PONG_NET_WIRE_SERVER_H
#define PONG_NET_WIRE_SERVER_H

#include "net/wire/accepted.h"
#include "net/wire/invitation.h"
#include "os/sockets.h"

enum { INVITE_LINK_LIMIT = 6 };

typedef struct {
    InviteLink at[INVITE_LINK_LIMIT]; /* the likeliest to work comes first */
    int count;                        /* at least 1 */
} InviteLinks;

/* Makes the links to a server that listens at `listening`. If that is the wildcard address, the
   links use this computer's addresses, `own`. */
void invite_links_make(InviteLinks *links, const Address *listening, const AddressList *own,
                       const char *code);

enum {
    LANES_PER_ROOM = SEAT_COUNT * LANES,
    ACCEPTED_LIMIT = ROOM_LIMIT * LANES_PER_ROOM + RELAY_SPECTATOR_LIMIT + UNSEATED_LIMIT
};

typedef struct {
    PollEntry poll_entry; /* must be first: a PollEntry pointer is cast to the entry */
    bool seated;          /* which list it is in */
    size_t slot;
    Accepted accepted;
} AcceptedEntry;

typedef struct {
    size_t count;
    AcceptedEntry *at[ACCEPTED_LIMIT];
} AcceptedList;

/* All the connections. The unseated ones have a list of their own, so that the cost of handling a
   flood of them does not grow with the number of players. */
typedef struct {
    Poller *poller;
    size_t capacity;
    AcceptedList seated;
    AcceptedList unseated; /* includes closed connections, until they are freed */
} AcceptedTable;

typedef struct {
    ServerShared shared;
    AcceptedTable table;
    Address address;
    Socket listener;
    PollEntry listener_entry;
    double listens_from; /* after accept fails, it is not tried again until this time */
    double updated_at;   /* when all connections were last updated, ready or not */
    double due;          /* when a connection next has timed work to do */
    size_t ready_count;
    PollEntry *ready[POLL_LIMIT];
} Server;

/* `listen` and `port` are as in connection_host. Returns NULL, and sets `error`, on failure. */
Server *server_open(const char *listen, int port, bool relay, Error *error);

/* Makes a new server, which is not a relay, one for phones as controllers: it serves only their
   page, and has no rooms. `phones` must outlive it. */
void server_take_phones(Server *server, PhoneSlots *phones);

/* server_wait waits up to `seconds` for sockets to be ready, and server_update then serves them. */
void server_wait(Server *server, double now, double seconds);
void server_update(Server *server, double now);

/* Closes every lane, waits up to `seconds` for the clients to close too, and frees the server. */
void server_close(Server *server, double now, double seconds);

#endif
