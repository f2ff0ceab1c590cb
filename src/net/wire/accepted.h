/* One connection to a server, from its request to its end: a download, or a lane. */
#ifndef PONG_NET_WIRE_ACCEPTED_H
#define PONG_NET_WIRE_ACCEPTED_H

#include "net/wire/invitation.h"
#include "net/wire/lane.h"
#include "net/wire/limits.h"
#include "net/wire/rooms.h"
#include "net/wire/site.h"

/* A server's answer to the head of a request. */

/* What a server's callers share. */
typedef struct {
    Rooms rooms;
    GuessLimiter guesses;
    Site site;
    RateLimiter downloads;
    bool has_proxy;
    Address proxy; /* the only one that is believed about whom it speaks for */
} ServerShared;

typedef enum {
    ACCEPTED_READING_REQUEST, /* its request is not yet whole */
    ACCEPTED_DOWNLOADING,     /* each slice waits for its turn */
    ACCEPTED_QUEUED,          /* a lane whose claim waits for its turn */
    ACCEPTED_SEATED,
    ACCEPTED_CLOSING, /* we have hung up, and wait for it to */
    ACCEPTED_CLOSED
} AcceptedStage;

typedef struct {
    AcceptedStage stage;
    double deadline; /* for a stranger: one that is not seated */
    double turn;
    bool by_proxy;       /* and it has not yet said for whom */
    Address from;        /* a household's, as address_subscriber gives */
    size_t cookie_bytes; /* dropped from its request so far */
    Room *room;
    HttpBody rest; /* of its download */
    size_t slice;  /* how much of that it has a turn for */
    SeatRequest request;
    Lane lane;
} Accepted;

void accepted_begin(Accepted *accepted, const ServerShared *shared, Socket socket,
                    const Address *from, double now);

/* What it waits for. It may bring `due` forward, to a time at which it has work in any case. */
PollItem accepted_poll_item(const Accepted *accepted, double now, double *due);

/* Does what is due. Its socket is touched only if it is `ready`, or there is something to send. */
void accepted_update(Accepted *accepted, ServerShared *shared, bool ready, double now);

/* Leaves it gone. Its stream is still to be closed. */
void accepted_drop(Accepted *accepted, ServerShared *shared, double now);

#endif
