/* One connection to a server, from its request to its end: a download, or a lane. */
#ifndef PONG_NET_WIRE_CALLER_H
#define PONG_NET_WIRE_CALLER_H

#include "net/wire/rooms.h"
#include "net/wire/site.h"
#include "net/wire/tries.h"

/* What a server's callers share. */
typedef struct {
    Rooms rooms;
    Tries tries;
    Site site;
    Meter downloads;
    bool has_proxy;
    Address proxy; /* the only one that is believed about whom it speaks for */
} Service;

typedef enum {
    CALLER_ASKING,      /* its request is not yet whole */
    CALLER_DOWNLOADING, /* each slice waits for its turn */
    CALLER_QUEUING,     /* a lane whose claim waits for its turn */
    CALLER_SEATED,
    CALLER_PARTING, /* we have hung up, and wait for it to */
    CALLER_GONE
} CallerStage;

typedef struct {
    CallerStage stage;
    double deadline; /* for a stranger: one that is not seated */
    double turn;
    bool by_proxy;       /* and it has not yet said for whom */
    Address from;        /* a household's, as address_household gives */
    size_t cookie_bytes; /* dropped from its request so far */
    Room *room;
    Content rest; /* of its download */
    size_t slice; /* how much of that it has a turn for */
    Claim claim;
    Lane lane;
} Caller;

void caller_begin(Caller *caller, const Service *service, Socket socket, const Address *from,
                  double now);

/* What it waits for. It may bring `due` forward, to a time at which it has work in any case. */
Watch caller_watch(const Caller *caller, double now, double *due);

/* Does what is due. Its socket is touched only if it is `ready`, or there is something to send. */
void caller_work(Caller *caller, Service *service, bool ready, double now);

/* Leaves it gone. Its stream is still to be closed. */
void caller_drop(Caller *caller, Service *service, double now);

#endif
