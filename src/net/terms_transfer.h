/* The text of the terms on its way from host to guest, a few chunks at a time. */
#ifndef PONG_NET_TERMS_TRANSFER_H
#define PONG_NET_TERMS_TRANSFER_H

#include "net/message.h"

/* All zeros is an empty one. */
typedef struct {
    char *text; /* owned */
    uint32_t terms_id, size;
    uint32_t received; /* bytes that the guest has */
    uint32_t sent;     /* at the host: how far the last burst of chunks went, */
    double sent_at;    /* and when */
} TermsTransfer;

/* At the host. It takes over `text`. */
void transfer_begin(TermsTransfer *transfer, uint32_t terms_id, char *text);

enum { CHUNKS_PER_BURST = 3 };

/* The chunks to send now, to a guest that has so many bytes. Returns how many there are. */
int transfer_due_chunks(TermsTransfer *transfer, uint32_t received, double now, double round_trip,
                        TermsChunk chunks[CHUNKS_PER_BURST]);

/* At the guest. False if the chunk is not the next one, or there is no memory. */
bool transfer_add_chunk(TermsTransfer *transfer, const TermsChunk *chunk);

void transfer_free(TermsTransfer *transfer);

#endif
