/* How to find the other player of an online game, with or without a window. */
#ifndef PONG_HEADLESS_CALL_H
#define PONG_HEADLESS_CALL_H

#include "config/options.h"
#include "net/wire/connection.h"

typedef enum { CALL_HOST, CALL_HOST_VIA, CALL_JOIN } CallKind;

typedef struct {
    CallKind kind;
    char address[PATH_SIZE]; /* the relay's or the link, as the user gave it */
    int port;                /* for CALL_HOST */
    Who who;                 /* plays at this end */
} Call;

/* What the flags ask for. Without any, it is a person who hosts. */
Call call_of(const Options *options);

/* `listen` is where a host does. NULL, with the reason, if the call cannot even begin. */
Connection *call_dial(const Call *call, const char *listen, Error *error);

#endif
