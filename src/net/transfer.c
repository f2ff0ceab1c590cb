#include "net/transfer.h"

#include <stdlib.h>
#include <string.h>

/* Seconds between bursts of chunks, to stay within a lane's rate limit; and seconds, beyond the
   round trip, after which a burst counts as lost. */
static const double BURST_PERIOD = 0.06;
static const double RETRY_SECONDS = 0.2;

/* What comes between the terms and the state: a zero, and the match's number, high byte first. */
enum { STATE_AT = 5 };
_Static_assert(TERMS_SIZE_LIMIT + STATE_AT + MATCH_BYTES_LIMIT <= TRANSFER_SIZE_LIMIT, "all fits");

void transfer_free(Transfer *transfer) {
    free(transfer->text);
    *transfer = (Transfer){0};
}

bool transfer_offer(Transfer *transfer, uint32_t terms_id, const char *terms, Handover handover) {
    const size_t length = strlen(terms);
    const uint32_t size = (uint32_t)(length + (handover.match ? STATE_AT + handover.size : 0));
    char *text = malloc((size_t)size + 1);
    if (!text)
        return false;
    memcpy(text, terms, length + 1);
    if (handover.match) {
        uint8_t *tail = (uint8_t *)text + length;
        for (int i = 1; i < STATE_AT; i++)
            tail[i] = (uint8_t)(handover.match >> 8 * (STATE_AT - 1 - i));
        memcpy(tail + STATE_AT, handover.state, handover.size);
    }
    transfer_free(transfer);
    *transfer = (Transfer){text, terms_id, size, .received = size, .sent_at = -HUGE_VAL};
    return true;
}

TermsChunk transfer_next_chunk(Transfer *transfer) {
    const uint32_t left = transfer->size - transfer->sent;
    const TermsChunk chunk = {transfer->terms_id, transfer->size, transfer->sent,
                              left < TERMS_CHUNK_SIZE ? left : TERMS_CHUNK_SIZE,
                              (const uint8_t *)transfer->text + transfer->sent};
    transfer->sent += chunk.size;
    return chunk;
}

void transfer_send(Transfer *transfer, Endpoint *endpoint, const PeerStatus *theirs) {
    const uint32_t received = theirs->incoming_terms == transfer->terms_id ? theirs->received : 0;
    const double wait =
        received >= transfer->sent ? BURST_PERIOD : RETRY_SECONDS + endpoint->round_trip;
    if (endpoint->now < transfer->sent_at + wait)
        return;
    transfer->sent_at = endpoint->now;
    transfer->sent = received;
    for (int i = 0; i < CHUNKS_PER_BURST && transfer->sent < transfer->size; i++) {
        const TermsChunk chunk = transfer_next_chunk(transfer);
        endpoint_send(endpoint, &(Message){.kind = MESSAGE_CHUNK, .chunk = chunk});
    }
}

bool transfer_add_chunk(Transfer *transfer, const TermsChunk *chunk) {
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

bool transfer_read_handover(const Transfer *transfer, Handover *handover) {
    const size_t length = strlen(transfer->text);
    const size_t rest = transfer->size - length;
    const uint8_t *tail = (const uint8_t *)transfer->text + length;
    *handover = (Handover){0};
    if (rest <= STATE_AT)
        return rest == 0;
    *handover = (Handover){.state = tail + STATE_AT, .size = rest - STATE_AT};
    for (int i = 1; i < STATE_AT; i++)
        handover->match = handover->match << 8 | tail[i];
    return handover->match > 0;
}
