#include "net/terms_transfer.h"

#include <stdlib.h>
#include <string.h>

/* Seconds between bursts, which keeps within a lane's rate; and before one is taken for lost. */
static const double BURST_PERIOD = 0.06;
static const double RETRY_SECONDS = 0.2;

void transfer_begin(TermsTransfer *transfer, uint32_t terms_id, char *text) {
    transfer_free(transfer);
    *transfer = (TermsTransfer){text, terms_id, (uint32_t)strlen(text), .sent_at = -HUGE_VAL};
}

int transfer_due_chunks(TermsTransfer *transfer, uint32_t received, double now, double round_trip,
                        TermsChunk chunks[CHUNKS_PER_BURST]) {
    const double wait = received >= transfer->sent ? BURST_PERIOD : RETRY_SECONDS + round_trip;
    int count = 0;
    if (now < transfer->sent_at + wait)
        return 0;
    transfer->sent_at = now;
    for (transfer->sent = received; count < CHUNKS_PER_BURST && transfer->sent < transfer->size;
         count++) {
        const uint32_t left = transfer->size - transfer->sent;
        chunks[count] = (TermsChunk){transfer->terms_id, transfer->size, transfer->sent,
                                     left < TERMS_CHUNK_SIZE ? left : TERMS_CHUNK_SIZE,
                                     (const uint8_t *)transfer->text + transfer->sent};
        transfer->sent += chunks[count].size;
    }
    return count;
}

bool transfer_add_chunk(TermsTransfer *transfer, const TermsChunk *chunk) {
    if (chunk->terms_id > transfer->terms_id) {
        transfer_free(transfer);
        transfer->text = calloc((size_t)chunk->total + 1, 1);
        transfer->terms_id = transfer->text ? chunk->terms_id : 0;
        transfer->size = chunk->total;
    }
    if (!transfer->text || chunk->terms_id != transfer->terms_id ||
        chunk->total != transfer->size || chunk->offset != transfer->received)
        return false;
    memcpy(transfer->text + chunk->offset, chunk->bytes, chunk->size);
    transfer->received += chunk->size;
    return true;
}

void transfer_free(TermsTransfer *transfer) {
    free(transfer->text);
    *transfer = (TermsTransfer){0};
}
