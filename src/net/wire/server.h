/* Listens on one port, where it serves the browser build and keeps rooms: a host's one, or a
   relay's many. One thread does it all, and no caller can make it wait. limits.h has its limits. */
#ifndef PONG_NET_WIRE_SERVER_H
#define PONG_NET_WIRE_SERVER_H

#include "net/wire/roster.h"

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
