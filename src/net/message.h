/* What two ends say to each other, and its bytes. docs/network.md has the layout.

   Nothing is said only once. An update holds all that its sender has to say, so one that is lost or
   overtaken needs no repeating. Only the terms are too long for that, and go in chunks. */
#ifndef PONG_NET_MESSAGE_H
#define PONG_NET_MESSAGE_H

#include "net/link.h"
#include "net/rollback.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whole numbers in messages, high byte first. Nothing is read or written out of bounds: a cursor
   that runs out is marked as spoilt, and reads zeros from then on. */

typedef struct {
    uint8_t *bytes;
    size_t size, at;
    bool failed;
} ByteCursor;

/* Why two ends have parted. */

/* These numbers travel in messages. */
typedef enum {
    END_NONE,
    END_LEFT,        /* this end, on purpose */
    END_OTHER_LEFT,  /* likewise */
    END_LINK_FAILED, /* it failed, as with a wrong code or a full room */
    END_VERSION_MISMATCH,
    END_NO_ANSWER,
    END_CONNECTION_LOST,
    END_OTHER_STUCK, /* the other end answers, but does not play */
    END_SELF_STUCK,  /* this end did that */
    END_DESYNC,      /* the hashes differ */
    END_BAD_TERMS,   /* the guest cannot play them */
    END_PROTOCOL_ERROR
} EndReason;
enum { END_REASON_COUNT = END_PROTOCOL_ERROR + 1 };

/* What happened and what to try, in the player's terms. */
const char *end_reason_text(EndReason reason);

/* What an ending at the other end is at this one. */
EndReason end_reason_mirrored(EndReason theirs);

/* Raise this when the layout of a message changes. */
enum { PROTOCOL_VERSION = 1 };

/* Differs between builds that would play the same inputs differently. It is a 16-bit digest of
   tests/platform/hashes.txt, which the build computes. */
extern const uint16_t RULES_VERSION;

enum { TERMS_CHUNK_SIZE = 4000, REQUEST_SAME_ARENA = 255 };

/* Where one end stands. */
typedef struct {
    uint32_t terms_id; /* the number of the terms that it holds, from 1 */
    uint32_t match;    /* how many it has started under them */
    uint32_t pauses; /* rises as either end pauses or resumes that match: odd while it is paused */
    bool is_ready;   /* for the next match */
    bool is_away;    /* as in a hidden tab */
    PlayerKind who;  /* plays there */
    EndReason end_reason;
    int arena_request;       /* a guest's, for new terms: 1 + the place of a built-in arena,
                                REQUEST_SAME_ARENA, or 0 */
    uint32_t incoming_terms; /* a guest's: the offer that it is being sent, */
    uint32_t received;       /* and its bytes so far */
} PeerStatus;

typedef struct {
    uint32_t number; /* counts its sender's */
    uint32_t stamp;  /* the sender's clock, in microseconds */
    uint32_t echo;   /* the receiver's latest stamp, plus the time that it was kept; or 0 */
    PeerStatus status;
    InputReport report; /* of the stance's match */
} Update;

typedef struct {
    uint32_t terms_id, total, offset, size;
    const uint8_t *bytes; /* borrowed */
} TermsChunk;

typedef enum { MESSAGE_UPDATE, MESSAGE_CHUNK, MESSAGE_OTHER_VERSION, MESSAGE_INVALID } MessageKind;

typedef struct {
    MessageKind kind;
    uint32_t from, to; /* the ends' names; `to` is 0 until the sender has heard one */
    union {
        Update update;
        TermsChunk chunk;
    };
} Message;

/* Writes an update or a chunk, and returns its size. */
size_t message_write(const Message *message, uint8_t bytes[MESSAGE_LIMIT]);

/* Takes any bytes. Those of another version are MESSAGE_OTHER_VERSION, and anything else that
   message_write would not have written is MESSAGE_INVALID. */
void message_read(Message *message, uint8_t *bytes, size_t size);

#endif
