/* Listens on one port, where it serves the browser build and keeps rooms: a host's one, or a
   relay's many. One thread does it all, and no caller can make it wait. limits.h has its limits. */
#ifndef PONG_NET_WIRE_SERVER_H
#define PONG_NET_WIRE_SERVER_H

#include "net/wire/caller.h"

enum {
    LANES_PER_ROOM = ROLE_COUNT * LANES,
    CALLER_LIMIT = ROOM_LIMIT * LANES_PER_ROOM + STRANGER_LIMIT
};

typedef struct {
    Service service;
    Address address;
    Socket listener;
    double swept;        /* when the rooms last were */
    double listens_from; /* it rests after the system has refused it a socket */
    size_t count, capacity;
    Caller *callers[CALLER_LIMIT];
    Watch watches[1 + CALLER_LIMIT]; /* the listener's, and then each caller's */
} Server;

/* `listen` and `port` are as in connection_host. NULL says why. */
Server *server_open(const char *listen, int port, bool relay, Error *error);

/* Waits up to `seconds` for work, and notes where it is. server_work then does that. */
void server_watch(Server *server, double now, double seconds);
void server_work(Server *server, double now);

/* Says goodbye on every lane, waits up to `seconds` for the answers, and frees it. */
void server_close(Server *server, double now, double seconds);

#endif
