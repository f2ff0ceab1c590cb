/* The app's end of an online game: a connection, and the peer that talks over it. It knows nothing
   of screens. The game listens or connects only between online_connect and online_disconnect.

   Set `invocation` and `notice`, which are borrowed, and leave the rest zero. An Online must not be
   moved. */
#ifndef PONG_APP_ONLINE_ONLINE_H
#define PONG_APP_ONLINE_ONLINE_H

#include "app/common/roster.h"
#include "config/invocation.h"
#include "net/peer.h"
#include "run/online_setup.h"

typedef struct Online {
    const Invocation *invocation;
    Notice *notice;
    const Roster *roster;
    OnlineTarget target;    /* what online_connect was last given */
    Connection *connection; /* NULL when there is none */
    Peer peer;
    Arena last_arena;           /* keeps the arena while the peer is reopened for the next guest */
    bool has_joined;            /* another player has joined since online_connect */
    bool has_failed;            /* a one-match run (--seconds) has failed, and must exit */
    bool has_lost_match;        /* the last guest left in the middle of a match */
    bool was_cut_off;           /* `target` is the room of an earlier run, and has not been tried */
    bool is_missing, has_knock; /* as of online_follow_absence */
    double missing_since;
    int round_trip_ms;       /* as shown in the lobby; 0 until it is known */
    double now;              /* the sum of the seconds given to online_poll */
    char printed[LINK_SIZE]; /* for online_print_invitation */
    char copied[LINK_SIZE];  /* the link that an online screen last put on the clipboard, or "" */
    Error error;             /* why connecting failed or the last guest left; or empty */
} Online;

/* Closes any connection, and opens a new one. On failure `connection` is NULL, and `error` says
   why. */
void online_connect(Online *online, const OnlineTarget *target);
void online_disconnect(Online *online);

/* Did the last run crash as a guest? Then its room becomes the target, but is not contacted. */
bool online_find_lost_game(Online *online);

/* While there is a connection, call online_poll in every frame, with the seconds since the last
   call. Then call online_next_event until it returns PEER_EVENT_NONE. online_poll returns true if
   the round trip is on screen and has changed. */
bool online_poll(Online *online, double seconds);
PeerEvent online_next_event(Online *online);

/* Shows a notice for an event, if the user should know about it. */
void online_announce(Online *online, PeerEvent event, bool is_at_result);

/* Call after the events. It notes whether the other player is missing, and says so in a notice
   unless that `is_on_screen`. True as they come back, if the person here has waited so long that
   play should not go on by itself. */
bool online_follow_absence(Online *online, bool is_on_screen);

/* Ends a pause for both ends. False, with a notice, if the other player is away. */
bool online_resume(Online *online);

/* After the peer has ended, reopens it for another guest. False if this end is not a host, or a
   spectator whose host has stayed; or if its connection has failed. */
bool online_await_another_guest(Online *online);

/* Like online_await_another_guest, but disconnects if that fails. `has_played` is true if a match
   was ever started. `match` is the match that was cut short, whose score is added to `error`; or
   NULL. */
void online_end_game(Online *online, bool has_played, const Match *match);

/* Does the run end by itself after one match, as with --seconds? */
bool online_plays_one_match(const Online *online);

/* For a host: offers the current options, in this arena. False leaves the reason in `error`. */
bool online_offer(Online *online, const Arena *arena);

static inline bool online_is_host(const Online *online) {
    return online->target.kind != ONLINE_JOIN;
}

/* A host's invitation link with this index. NULL past the last one, and until a relay has opened
   the room. */
const InviteLink *online_link(const Online *online, int number);

/* The link to watch by, at either player or a spectator. False past the last address, and until the
   server has told it. */
bool online_watch_link(const Online *online, int number, InviteLink *link);

/* Copies or shares a link, as sharing_pass_on does, and keeps `copied` true. */
void online_pass_on(Online *online, const char *link);

#endif
