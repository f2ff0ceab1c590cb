/* One connection that a server has accepted. It reads an HTTP request, and then either sends a file
   or becomes a player's lane. Only server_desktop.c makes these calls. */
#ifndef PONG_NET_WIRE_ACCEPTED_H
#define PONG_NET_WIRE_ACCEPTED_H

#include "net/wire/invitation.h"
#include "net/wire/lane.h"
#include "net/wire/limits.h"
#include "net/wire/phone_slots.h"
#include "net/wire/rooms.h"
#include "net/wire/site.h"

/* The state that all of a server's connections share. */
typedef struct {
    Rooms rooms;
    PhoneSlots *phones; /* borrowed; if set, lanes are seated here and never in a room */
    GuessLimiter guesses;
    Site site;
    RateLimiter downloads;
    bool has_proxy;
    Address proxy; /* X-Forwarded-For is trusted only from this address */
} ServerShared;

typedef enum {
    ACCEPTED_READING_REQUEST,
    ACCEPTED_DOWNLOADING, /* sending a file, one rate-limited slice at a time */
    ACCEPTED_QUEUED,      /* a lane whose seat request waits for the GuessLimiter */
    ACCEPTED_SEATED,
    ACCEPTED_CLOSING, /* we have shut down our side, and wait for the client to close */
    ACCEPTED_CLOSED
} AcceptedStage;

typedef struct {
    AcceptedStage stage;
    double deadline;     /* when to drop it, unless it is seated */
    double turn;         /* when its next slice or its seat request is due */
    bool by_proxy;       /* it came from the proxy, and its real address is not yet known */
    Address from;        /* the client's network, from address_subscriber */
    size_t cookie_bytes; /* dropped from its request so far */
    Room *room;          /* NULL for a phone */
    HttpBody rest;       /* the part of the file that is not yet sent */
    size_t slice;        /* how much of `rest` may be sent at `turn` */
    SeatRequest request;
    Lane lane;
} Accepted;

void accepted_begin(Accepted *accepted, const ServerShared *shared, Socket socket,
                    const Address *from, double now);

/* What to poll its socket for. Lowers `due` to the time of its next timed work, if that is
   sooner. */
PollItem accepted_poll_item(const Accepted *accepted, double now, double *due);

/* Does any work that is due. The socket is read only if `ready`. */
void accepted_update(Accepted *accepted, ServerShared *shared, bool ready, double now);

/* Moves it to ACCEPTED_CLOSED. The caller must still close its stream. */
void accepted_drop(Accepted *accepted, ServerShared *shared, double now);

#endif
