/* How to find the other player of an online game, with or without a window. */
#ifndef PONG_RUN_ONLINE_SETUP_H
#define PONG_RUN_ONLINE_SETUP_H

#include "config/options.h"
#include "net/wire/connection.h"

typedef enum { ONLINE_HOST, ONLINE_HOST_VIA, ONLINE_JOIN } OnlineMode;

typedef struct {
    OnlineMode kind;
    char address[PATH_SIZE]; /* the relay's or the link, as the user gave it */
    int port;                /* for ONLINE_HOST */
    PlayerKind who;          /* plays at this end */
} OnlineTarget;

/* What the flags ask for. Without any, it is a person who hosts. */
OnlineTarget online_target_of(const Options *options);

/* `listen` is where a host does. NULL, with the reason, if the call cannot even begin. */
Connection *online_target_connect(const OnlineTarget *target, const char *listen, Error *error);

#endif
