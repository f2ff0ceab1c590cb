/* One end of an online game, from the greeting to the parting. It has no sockets and no clock.

       peer_open, and at the host peer_offer_terms
       in every frame:
           peer_poll
           if it is PEER_STARTING: session_init from peer_setup, add observers, peer_begin
           peer_play, and rollback_show for the match to draw
       peer_close

   Callers read its fields, and change them only through these calls, any of which does nothing in a
   state where it makes no sense. It is large, and must not be moved while it is open.
   The calls are in peer/, by topic. */
#ifndef PONG_NET_PEER_H
#define PONG_NET_PEER_H

#include "net/endpoint.h"
#include "net/message.h"
#include "net/terms.h"

/* The text of the terms on its way from host to guest, a few chunks at a time. */

/* All zeros is an empty one. */
typedef struct {
    char *text; /* owned */
    uint32_t terms_id, size;
    uint32_t received; /* bytes that the guest has */
    uint32_t sent;     /* at the host: how far the last burst of chunks went, */
    double sent_at;    /* and when */
} TermsTransfer;

enum { CHUNKS_PER_BURST = 3 };

void transfer_free(TermsTransfer *transfer);

enum { HOST = 0, GUEST = 1 }; /* their sides */

#define PEER_RESUME_SECONDS 1.2
#define PEER_SETTLE_SECONDS 2.0 /* before a person's first match under any terms */

typedef enum {
    PEER_CONNECTING, /* there is nobody yet, or no terms. Only a host waits for ever */
    PEER_LOBBY,      /* there are `terms` to show, until both are ready */
    PEER_STARTING,   /* both are: call peer_begin */
    PEER_PLAYING,
    PEER_PAUSED,
    PEER_OVER, /* the match is, and there is a rematch once both are ready again */
    PEER_ENDED /* for good: see `own.end_reason` and `trouble` */
} PeerState;

/* What has happened, whichever end caused it. */
typedef enum {
    PEER_EVENT_NONE,
    PEER_EVENT_JOINED,        /* the two ends have met, and are in the lobby */
    PEER_EVENT_NEW_TERMS,     /* have brought them back to the lobby from a match */
    PEER_EVENT_MATCH_DROPPED, /* the same, when the other end cut the match short for them */
    PEER_EVENT_STARTING,      /* call peer_begin */
    PEER_EVENT_PAUSED,
    PEER_EVENT_RESUMED,
    PEER_EVENT_OVER,
    PEER_EVENT_WANTS_REMATCH, /* the other end does */
    PEER_EVENT_SILENT, /* the other end is; it comes again as each second of the wait passes */
    PEER_EVENT_BACK,   /* from that silence */
    PEER_EVENT_STATUS, /* the terms on offer, the link, or who is ready or away has changed */
    PEER_EVENT_ENDED
} PeerEvent;

enum { PEER_EVENT_LIMIT = 16 };

typedef struct {
    PeerState state;
    int side;
    Endpoint endpoint;      /* has the `round_trip` */
    PeerStatus own, theirs; /* `own.offer` changes whenever the terms do */
    Terms terms;
    TermsTransfer transfer;
    uint32_t played; /* matches under any terms */
    double waited;   /* seconds for which a guest has had no more of the terms; or since the end */

    Rollback rollback; /* of the latest match, even once it has ended */
    int paused_by;     /* the side that paused it */
    double resume_in;  /* seconds of countdown before play goes on, or 0 */

    PeerEvent events[PEER_EVENT_LIMIT]; /* not yet taken, the oldest first */
    int event_count;

    bool must_send; /* that the other end should have without delay */
    Error error;    /* what happened and what to try. It may quote the other end: show it as text */
} Peer;

/* `name` tells this end from an earlier one on the same link, so it must differ each time, as a
   clock's reading does. `who` plays here. The link is borrowed until peer_close. */
void peer_open(Peer *peer, Link link, int side, PlayerKind who, uint32_t id);

/* Leaves, if it has not ended. A peer that is all zeros, or closed, may be closed too. */
void peer_close(Peer *peer);

/* Listens, answers and keeps the line alive, but plays nothing, so that it may also be called
   whenever a message comes. `now` is seconds on a steady clock. */
void peer_poll(Peer *peer, double now);

/* Takes the oldest event, or PEER_EVENT_NONE. A caller that has no use for them need not: only the
   latest are kept. */
PeerEvent peer_next_event(Peer *peer);

/* The host's terms: the rules, seed, --ball and --seconds of `options`, and an arena. Any
   match is dropped, and both ends are in the lobby, not ready. A failure changes nothing. */
bool peer_offer_terms(Peer *peer, const Options *options, const Arena *arena, Error *error);

/* The same rules in a built-in arena, or for NULL in the same one. Either end may ask, unless a
   match is running unpaused. */
void peer_ask_for_arena(Peer *peer, const char *name);

/* In the lobby, or for a rematch. */
void peer_set_ready(Peer *peer, bool is_ready);
bool peer_other_is_ready(const Peer *peer);

/* The match that is starting. Its arena lasts only until the next terms, so play in a copy. */
MatchSetup peer_setup(const Peer *peer, const Script *script);

/* Starts it. See rollback_begin. */
void peer_begin(Peer *peer, Session *confirmed, Observer effects);

/* Plays `seconds` more, unless the match is paused, and sends the new inputs. */
void peer_play(Peer *peer, double seconds, Pace pace);

/* Either end may end the other's pause, but not while one of them is away. */
void peer_pause(Peer *peer);
void peer_resume(Peer *peer);

/* An end that is away, as in a hidden tab, is not ready, and keeps a match paused. */
void peer_set_away(Peer *peer, bool is_away);

/* While the other end is missed: the seconds for which it will still be waited for. Otherwise 0. */
double peer_seconds_to_timeout(const Peer *peer);

/* Says goodbye. Polling on, until the other has ended too, says it again if it is lost. */
void peer_leave(Peer *peer);

/* What a peer says, and when. Only the other parts of a peer use it. */

/* A peer between matches: the terms, and who is ready. */

/* A peer in a match: playing and pausing. */

#endif
