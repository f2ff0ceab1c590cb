/* What is too long for an update, and so is sent in bursts of chunks: the terms, and for a player
   who has come back, the match that is being played under them.

   A Transfer starts as all zeros. One end fills it with transfer_offer and calls transfer_send,
   and the other calls transfer_add_chunk until it is whole. */
#ifndef PONG_NET_TRANSFER_H
#define PONG_NET_TRANSFER_H

#include "net/endpoint.h"

enum { CHUNKS_PER_BURST = 3 };

typedef struct {
    char *text; /* owned. It is the terms, and after their final zero any Handover */
    uint32_t terms_id, size;
    uint32_t received; /* how many of its bytes are here */
    uint32_t sent;     /* the offset at which the last burst ended */
    double sent_at;    /* the time of that burst */
} Transfer;

/* A match that has begun. */
typedef struct {
    uint32_t match;       /* its number under these terms, from 1; 0 if there is no match */
    const uint8_t *state; /* from match_write; borrowed */
    size_t size;
} Handover;

/* Replaces the contents with a copy of these. False, changing nothing, if there is no memory. */
bool transfer_offer(Transfer *transfer, uint32_t terms_id, const char *terms, Handover handover);

/* Sends the chunks that are now due, from the first that the other end lacks. */
void transfer_send(Transfer *transfer, Endpoint *endpoint, const PeerStatus *theirs);

/* For a sender that hears no answers: takes the chunk at `sent`, which must be below `size`. */
TermsChunk transfer_next_chunk(Transfer *transfer);

/* False if the chunk is not the next one, or there is no memory. */
bool transfer_add_chunk(Transfer *transfer, const TermsChunk *chunk);

/* Finds the Handover in a whole transfer. False if something else follows the terms. */
bool transfer_read_handover(const Transfer *transfer, Handover *handover);

void transfer_free(Transfer *transfer);

#endif
