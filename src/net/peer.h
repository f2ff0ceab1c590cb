/* One end of an online game: the lobby, the terms, matches, pauses, rematches, coming back and
   leaving. It uses no sockets and no clock, only the Link and the times that its caller gives it.

       peer_open, and at the host peer_offer_terms
       in every frame:
           peer_poll, then peer_next_event until there are no more
           if it is PEER_STARTING: session_init from peer_setup, peer_catch_up, add observers,
               peer_begin
           peer_play, and rollback_show for the match to draw
       peer_close

   Callers may read a Peer's fields, but change them only through these calls. A call that makes no
   sense in the current state does nothing. A Peer is large, and must not be moved while open. */
#ifndef PONG_NET_PEER_H
#define PONG_NET_PEER_H

#include "net/broadcast.h"
#include "net/comeback.h"

enum { HOST = 0, GUEST = 1 }; /* the side that each plays */

#define PEER_RESUME_SECONDS 1.2
#define PEER_SETTLE_SECONDS 2.0 /* the countdown before a person's first match under new terms */

/* Seconds for which an end that answers may hold up the other; and the wait for one that is
   missing, unless peer_set_waiting gives another. */
#define PEER_PATIENCE_SECONDS 15.0

typedef enum {
    PEER_CONNECTING, /* no other end, or no terms, yet. A host may wait here for ever */
    PEER_LOBBY,      /* showing `terms` until both ends are ready */
    PEER_STARTING,   /* both are ready, or this end is back in a match: call peer_begin */
    PEER_PLAYING,
    PEER_PAUSED,
    PEER_OVER, /* the match is over; a rematch starts once both ends are ready again */
    PEER_ENDED /* final: see `own.end_reason` and `error` */
} PeerState;

/* Each end reports these, whichever end caused them. */
typedef enum {
    PEER_EVENT_NONE,
    PEER_EVENT_JOINED,        /* the two ends have met, and are in the lobby */
    PEER_EVENT_NEW_TERMS,     /* new terms took both ends from a match back to the lobby */
    PEER_EVENT_MATCH_DROPPED, /* as NEW_TERMS, but the other end cut a match short for them */
    PEER_EVENT_STARTING,      /* call peer_begin */
    PEER_EVENT_PAUSED,
    PEER_EVENT_RESUMED,
    PEER_EVENT_OVER,
    PEER_EVENT_WANTS_REMATCH, /* the other end is ready for a rematch */
    PEER_EVENT_SILENT,        /* the other end is missing; repeated every second */
    PEER_EVENT_BACK,          /* it no longer is */
    PEER_EVENT_STATUS, /* the terms, the link, the audience, or who is ready, away or knocking
                          changed */
    PEER_EVENT_ENDED
} PeerEvent;

enum { PEER_EVENT_LIMIT = 16 };

typedef struct {
    PeerState state;
    int side;
    Endpoint endpoint;
    PeerStatus own, theirs; /* `own.terms_id` changes whenever the terms do */
    Terms terms;
    Transfer transfer;
    uint32_t played; /* matches started, under any terms */
    double waited;   /* seconds for which a transfer has stood still, or since PEER_ENDED */

    double wait;        /* seconds for which a missing player is waited for */
    double extra_wait;  /* and for this absence only, so many more */
    double unlinked;    /* seconds for which the link has been connecting */
    bool admits_anyone; /* to the empty seat of a match, without asking */
    Knock knock;
    double confirm_seat_at; /* when TAG_SEAT is next due */
    bool is_handing_over;   /* the other end has come back, and has not yet begun our match */
    bool is_catching_up;    /* this end has come back, and is to go on from `caught_up` */
    Match caught_up;

    Rollback rollback; /* of the latest match; stays valid after it ends */
    double resume_in;  /* seconds of countdown before play goes on, or 0 */

    Broadcast broadcast; /* at a player */
    bool is_spectator;   /* see spectator.h; the next three are for one */
    bool is_following;   /* it has the host's match, and has missed none of its inputs */
    bool is_newcomer;    /* as it last told the server */
    Cast cast;           /* the latest */

    PeerEvent events[PEER_EVENT_LIMIT]; /* a queue, oldest first */
    int event_count;

    bool must_send; /* `own` has changed, so send an update at once */
    Error error;    /* why it ended, for the player. May quote the other end's bytes */
} Peer;

/* `id` distinguishes this end from an earlier one on the same link, so it must differ each time; a
   clock reading will do. `who` plays at this end. The link is borrowed until peer_close. */
void peer_open(Peer *peer, Link link, int side, PlayerKind who, uint32_t id);

/* Sets how long a missing player is waited for, and whether a host gives the seat to whoever has
   the link. Otherwise it is asked: see peer_has_knock. */
void peer_set_waiting(Peer *peer, double seconds, bool admits_anyone);

/* Who plays at this end, from the next match on. The name must be valid, or "". */
void peer_set_person(Peer *peer, Person person);
const Person *peer_person(const Peer *peer, int side);

/* Asks for the assists in these options. The terms get the larger of the two ends' balls, and a
   wider swing for whom either end asks: the host for either seat, and the guest for its own. If
   that changes the terms, both ends return to the lobby before the next match, not ready. */
void peer_set_assists(Peer *peer, const Options *options);

/* Leaves the game if it has not ended. Safe on a peer that is all zeros or already closed. */
void peer_close(Peer *peer);

/* Receives and sends messages and checks timeouts. It plays no ticks, so it may also be called
   between frames. `now` is seconds on a steady clock. */
void peer_poll(Peer *peer, double now);

/* Takes the oldest event, or returns PEER_EVENT_NONE. Calling it is optional: when the queue is
   full, the oldest event is dropped. */
PeerEvent peer_next_event(Peer *peer);

/* At the host: offers `arena`, with the rules, seed, --ball and --seconds of `options`. Any match
   is abandoned, and both ends return to the lobby, not ready. A failure changes nothing. */
bool peer_offer_terms(Peer *peer, const Options *options, const Arena *arena, Error *error);

/* Asks for new terms with the same rules in the named built-in arena, or in the same arena if
   `name` is NULL. Either end may ask, except while a match is being played. */
void peer_ask_for_arena(Peer *peer, const char *name);

/* In the lobby, or for a rematch. */
void peer_set_ready(Peer *peer, bool is_ready);
bool peer_other_is_ready(const Peer *peer);

/* The setup of the match that is starting. New terms overwrite its arena, so play in a copy. */
MatchSetup peer_setup(const Peer *peer, const Script *script);

/* If this end has come back to a match that had begun, puts its present state in `match`. */
void peer_catch_up(const Peer *peer, Match *match);

/* Starts the match. The arguments are as for rollback_begin. */
void peer_begin(Peer *peer, Session *confirmed, Observer effects);

/* Plays `seconds` more, unless the match is paused, and sends the new inputs. */
void peer_play(Peer *peer, double seconds, Pace pace);

/* Either end may resume, whoever paused, but not while either is away. */
void peer_pause(Peer *peer);
void peer_resume(Peer *peer);

/* A pause that the player did not ask for, and that the other is not told was theirs. */
void peer_pause_unasked(Peer *peer);

/* An end that is away, as in a hidden tab, is not ready, and keeps a match paused. */
void peer_set_away(Peer *peer, bool is_away);

/* While the other end is missing: the seconds left before this end gives up. Otherwise 0. */
double peer_seconds_to_timeout(const Peer *peer);

/* Begins that wait again. */
void peer_wait_longer(Peer *peer);

/* At the host: does a stranger ask to play on in the missing guest's place? */
bool peer_has_knock(const Peer *peer);
void peer_answer_knock(Peer *peer, bool admits);

/* Puts the match in `packed`, for a host to keep as Link.kept in case both ends are reloaded. False
   if there is no match, or no memory. */
bool peer_pack(const Peer *peer, Transfer *packed);

/* Tells the other end that this player has left. Further polls repeat that for a few seconds, in
   case the message was lost. */
void peer_leave(Peer *peer);

/* The rest are steps that spectator.c takes too. Nothing else should call them. */

enum { MESSAGES_PER_POLL = 256 };

/* Queues an event for peer_next_event. */
void peer_report_event(Peer *peer, PeerEvent event);

/* Changes the state, and has an update sent at once. */
void peer_set_state(Peer *peer, PeerState state);

/* End the game, unless it has ended. The user reads a marked literal, or why the link failed. */
void peer_end_with(Peer *peer, EndReason reason, const char *english);
void peer_end_with_link(Peer *peer);

/* The terms take effect without a word to the caller. */
bool peer_adopt_terms(Peer *peer, uint32_t terms_id, const char *text, Error *error);

/* Reads the match that was handed over, as this end would have set it up. */
bool peer_read_state(Peer *peer, const Handover *handover);

#endif
