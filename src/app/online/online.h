/* The window's end of an online game: a connection, and the peer that talks over it. It knows
   nothing of screens. Nothing listens and nothing is contacted except between online_connect and
   online_disconnect.

   Set `invocation` and `notice`, which it borrows, and leave the rest zero. It must not be moved.
 */
#ifndef PONG_APP_ONLINE_ONLINE_H
#define PONG_APP_ONLINE_ONLINE_H

#include "app/common/notice.h"
#include "config/invocation.h"
#include "net/peer.h"
#include "run/online_setup.h"

typedef struct Online {
    const Invocation *invocation;
    Notice *notice;
    OnlineTarget target;    /* the latest */
    Connection *connection; /* NULL when there is none */
    Peer peer;
    Arena last_arena;    /* of one guest, while the peer is opened afresh for the next */
    bool has_joined;     /* another player, in this call */
    bool has_failed;     /* the run has, as it is one that must end by itself */
    bool has_lost_match; /* the last guest left in the middle of one */
    int round_trip_ms;   /* milliseconds, or 0 until it is known */
    double now;          /* seconds that it has been polled for */
    Error error;         /* why the call failed, or the last guest went; or empty */
} Online;

/* Hangs up, and begins anew. If it cannot, there is no connection, and `error` says why. */
void online_connect(Online *online, const OnlineTarget *target);
void online_disconnect(Online *online);

/* While there is a connection, call it in every frame, `seconds` after the last, and then take
   every event. True if the round trip is on show, and has changed. */
bool online_poll(Online *online, double seconds);
PeerEvent online_next_event(Online *online);

/* Tells the player of an event, in a notice, if it is one that they should hear of. */
void online_announce(Online *online, PeerEvent event, bool is_at_result);

/* Ends a pause for both ends. False, with a notice, if the other player is away. */
bool online_resume(Online *online);

/* Once the peer has ended, a host opens it again for the next guest. False if this end cannot. */
bool online_await_another_guest(Online *online);

/* The same, but anyone else hangs up. `has_played` is true if the two ever began a match. `match`
   is the one that has been cut short, whose score `error` then tells; or NULL. */
void online_end_game(Online *online, bool has_played, const Match *match);

/* Does the run end by itself after one match, as with --seconds? */
bool online_plays_one_match(const Online *online);

/* A host offers the options as they now are, in this arena. False leaves the reason in
   `error`. */
bool online_offer(Online *online, const Arena *arena);

static inline bool online_is_host(const Online *online) {
    return online->target.kind != ONLINE_JOIN;
}

/* A host's links, as connection_invite_link has them. NULL also while there is no room yet. */
const InviteLink *online_link(const Online *online, int number);

#endif
