/* The messages that two peers exchange, and their encoding. docs/network.md has the layout.

   Each update holds its sender's whole state, so a lost or late update never has to be resent. Only
   the terms and a match's state are too long for that, and are sent in chunks. */
#ifndef PONG_NET_MESSAGE_H
#define PONG_NET_MESSAGE_H

#include "game/person.h"
#include "net/link.h"
#include "net/rollback.h"
#include "net/terms.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Why an online game ended. The values are sent in messages, so add new ones last. */
typedef enum {
    END_NONE,
    END_LEFT,        /* this player chose to leave */
    END_OTHER_LEFT,  /* the other player did */
    END_LINK_FAILED, /* for example, a wrong code or a full room */
    END_VERSION_MISMATCH,
    END_NO_ANSWER,
    END_CONNECTION_LOST,
    END_OTHER_STUCK, /* the other end answers, but does not play */
    END_SELF_STUCK,  /* the other end found this one stuck */
    END_DESYNC,      /* the hashes differ */
    END_BAD_TERMS,   /* the guest cannot play the host's terms */
    END_PROTOCOL_ERROR,
    END_BAD_STATE, /* the match that was sent to a player who came back is damaged */
    END_GIVEN_UP,  /* the other end stopped waiting for this one */
    END_REPLACED,  /* the other end now plays with someone else */
    END_REFUSED    /* the host keeps the seat for the player who is missing */
} EndReason;
enum { END_REASON_COUNT = END_REFUSED + 1 };

/* Tells the player what happened and what to try, in English that is marked for translation. */
const char *end_reason_text(EndReason reason);

/* Converts the other end's reason to this end's: END_LEFT becomes END_OTHER_LEFT. */
EndReason end_reason_mirrored(EndReason theirs);

/* Raise this when the layout of a message changes. */
enum { PROTOCOL_VERSION = 3 };

/* Differs between builds that would play the same inputs differently. It is a 16-bit digest of
   tests/platform/hashes.txt, which the build computes. */
extern const uint16_t RULES_VERSION;

enum {
    BALL_GROWTH_LIMIT = 100, /* as of --ball-size */
    TERMS_CHUNK_SIZE = 4000,
    TRANSFER_SIZE_LIMIT = TERMS_SIZE_LIMIT + 8192, /* with room for a match's state */
    REQUEST_SAME_ARENA = 255
};

/* The assists that one end asks for. The host puts both ends' wishes in the terms. */
typedef struct {
    int ball_growth;      /* as in Rules */
    PlayerSet wide_swing; /* of p1 and p2 */
} AssistWish;

/* The state of one end, which it sends in every update. */
typedef struct {
    uint32_t terms_id; /* the serial number of its terms, from 1; 0 if it has none */
    uint32_t match;    /* how many matches it has started under those terms */
    uint32_t pauses;   /* rises at each pause and resume; odd while paused */
    bool is_ready;     /* for the next match */
    bool is_away;      /* for example, in a hidden browser tab */
    bool has_paused;   /* the present pause is this player's doing */
    bool lacks_game;   /* it has just come or come back, and waits for the other end's terms */
    bool is_deciding;  /* from a host, to a stranger: whether they may take the empty seat */
    uint64_t key;      /* see Link */
    PlayerKind who;    /* who plays at that end */
    Person person;     /* their name and colour */
    AssistWish wish;
    EndReason end_reason;
    /* From a guest: 1 + the index of the built-in arena that it asks for, REQUEST_SAME_ARENA, or
       0. */
    int arena_request;
    uint32_t incoming_terms; /* the id of the terms that it is receiving */
    uint32_t received;       /* how many bytes of those terms it has */
} PeerStatus;

typedef struct {
    uint32_t number; /* a sequence number, from 1 */
    uint32_t stamp;  /* the sender's clock, in microseconds */
    uint32_t echo;   /* the last stamp received, plus the time since it arrived; or 0 */
    PeerStatus status;
    InputReport report; /* for the match numbered `status.match` */
} Update;

typedef struct {
    uint32_t terms_id, total, offset, size;
    const uint8_t *bytes; /* borrowed */
} TermsChunk;

/* What the host tells all the spectators, ten times a second. */
typedef struct {
    PeerStatus players[SIDES]; /* without their keys */
    bool is_guest_missing;
    double countdown; /* seconds before play goes on, or 0 */
    int spectators;
    ConfirmedInputs inputs; /* of the host's match */
} Cast;

typedef enum {
    MESSAGE_UPDATE,
    MESSAGE_CHUNK,
    MESSAGE_CAST,
    MESSAGE_OTHER_VERSION,
    MESSAGE_INVALID
} MessageKind;

typedef struct {
    MessageKind kind;
    uint32_t from, to; /* the ends' ids; `to` is 0 until the sender knows it */
    union {
        Update update;
        TermsChunk chunk;
        Cast cast;
    };
} Message;

/* Writes an update, a chunk or a cast, and returns its size. */
size_t message_write(const Message *message, uint8_t bytes[MESSAGE_LIMIT]);

/* Accepts any bytes. A message from another version gets the kind MESSAGE_OTHER_VERSION, and
   anything else that message_write could not have written gets MESSAGE_INVALID. */
void message_read(Message *message, uint8_t *bytes, size_t size);

#endif
