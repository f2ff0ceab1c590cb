/* The window's end of an online game: a connection, and the peer that talks over it. It knows
   nothing of screens. Nothing listens and nothing is contacted except between online_call and
   online_hang_up.

   Set `invocation`, which it borrows, and leave the rest zero. It must not be moved. */
#ifndef PONG_APP_ONLINE_ONLINE_H
#define PONG_APP_ONLINE_ONLINE_H

#include "config/invocation.h"
#include "headless/call.h"
#include "net/peer.h"

typedef struct {
    const Invocation *invocation;
    OnlineTarget target;    /* the latest */
    Connection *connection; /* NULL when there is none */
    Peer peer;
    Arena last_arena; /* of one guest, while the peer is opened afresh for the next */
    bool has_met;     /* another player, in this call */
    bool has_failed;  /* and so has the run, as it is one that must end by itself */
    double now;       /* seconds that it has been polled for */
    Error trouble;    /* why the call failed, or the last guest went; or empty */
} Online;

/* Hangs up, and begins anew. If it cannot, there is no connection, and `trouble` says why. */
void online_call(Online *online, const OnlineTarget *target);
void online_hang_up(Online *online);

/* While there is a connection, call it in every frame, `seconds` after the last. */
void online_poll(Online *online, double seconds);

/* Once the peer has ended: a host waits for another guest if it can, and anyone else hangs up. */
void online_recover(Online *online);
bool online_can_wait_for_another(const Online *online);

/* A host offers the options as they now are, in this arena. False leaves the reason in
   `trouble`. */
bool online_offer(Online *online, const Arena *arena);

static inline bool online_is_host(const Online *online) {
    return online->target.kind != ONLINE_JOIN;
}

/* A host's links, as connection_invite_link has them. NULL also while there is no room yet. */
const InviteLink *online_link(const Online *online, int number);

#endif
