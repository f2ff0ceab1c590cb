/* Listens on one port, where it serves the browser build and keeps rooms: a host's one, or a
   relay's many. One thread does it all, and no caller can make it wait. limits.h has its limits. */
#ifndef PONG_NET_WIRE_SERVER_H
#define PONG_NET_WIRE_SERVER_H

#include "net/wire/roster.h"

typedef struct {
    Service service;
    Roster roster;
    Address address;
    Socket listener;
    Watched door;        /* the listener's */
    double listens_from; /* it rests after the system has refused it a socket */
    double reviewed;     /* when every caller was last looked at, ready or not */
    double due;          /* when one of them next has work without being ready */
    size_t ready_count;
    Watched *ready[WATCH_LIMIT];
} Server;

/* `listen` and `port` are as in connection_host. NULL says why. */
Server *server_open(const char *listen, int port, bool relay, Error *error);

/* Waits up to `seconds` for work, and notes where it is. server_work then does that. */
void server_watch(Server *server, double now, double seconds);
void server_work(Server *server, double now);

/* Says goodbye on every lane, waits up to `seconds` for the answers, and frees it. */
void server_close(Server *server, double now, double seconds);

#endif
