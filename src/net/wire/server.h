/* Listens on one port, where it serves the browser build and keeps rooms: a host's one, or a
   relay's many. One thread does it all, and no caller can make it wait. limits.h has its limits. */
#ifndef PONG_NET_WIRE_SERVER_H
#define PONG_NET_WIRE_SERVER_H

#include "net/wire/accepted.h"
#include "net/wire/invitation.h"
#include "os/sockets.h"

/* The links by which a server can be reached, and who can use each. */

enum { INVITE_LINK_LIMIT = 6 };

typedef struct {
    InviteLink at[INVITE_LINK_LIMIT]; /* the likeliest to work comes first */
    int count;                        /* at least 1 */
} InviteLinks;

/* For a server at `listening`. If that stands for every address, they are taken from `own`. */
void invite_links_make(InviteLinks *links, const Address *listening, const AddressList *own,
                       const char *code);

/* A server's callers, and their sockets' places in its Poller. The strangers are listed apart from
   the seated, so that to deal with a flood of them costs the same however many are playing. */

enum {
    LANES_PER_ROOM = ROLE_COUNT * LANES,
    ACCEPTED_LIMIT = ROOM_LIMIT * LANES_PER_ROOM + UNSEATED_LIMIT
};

typedef struct {
    PollEntry poll_entry; /* first, so that the one leads to the other */
    bool seated;          /* which list it is in */
    size_t slot;
    Accepted accepted;
} AcceptedEntry;

typedef struct {
    size_t count;
    AcceptedEntry *at[ACCEPTED_LIMIT];
} AcceptedList;

typedef struct {
    Poller *poller;
    size_t capacity;
    AcceptedList seated,
        unseated; /* those who have gone stay among the strangers until a reaping */
} AcceptedTable;

typedef struct {
    ServerShared shared;
    AcceptedTable table;
    Address address;
    Socket listener;
    PollEntry listener_entry; /* the listener's */
    double listens_from;      /* it rests after the system has refused it a socket */
    double updated_at;        /* when every caller was last looked at, ready or not */
    double due;               /* when one of them next has work without being ready */
    size_t ready_count;
    PollEntry *ready[POLL_LIMIT];
} Server;

/* `listen` and `port` are as in connection_host. NULL says why. */
Server *server_open(const char *listen, int port, bool relay, Error *error);

/* Waits up to `seconds` for work, and notes where it is. server_update then does that. */
void server_wait(Server *server, double now, double seconds);
void server_update(Server *server, double now);

/* Says goodbye on every lane, waits up to `seconds` for the answers, and frees it. */
void server_close(Server *server, double now, double seconds);

#endif
