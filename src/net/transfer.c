#include "net/transfer.h"

#include <stdlib.h>
#include <string.h>

/* Seconds between bursts of chunks, to stay within a lane's rate limit; and seconds, beyond the
   round trip, after which a burst counts as lost. */
static const double BURST_PERIOD = 0.06;
static const double RETRY_SECONDS = 0.2;

/* What comes between the terms and the state: a zero, the match's number and the key. */
enum { MATCH_AT = 1, KEY_AT = MATCH_AT + 4, STATE_AT = KEY_AT + 8 };
_Static_assert(TERMS_SIZE_LIMIT + STATE_AT + MATCH_BYTES_LIMIT <= TRANSFER_SIZE_LIMIT, "all fits");

static void put_number(uint8_t *at, const uint8_t *end, uint64_t value) {
    for (; at < end; at++)
        *at = (uint8_t)(value >> 8 * (end - at - 1));
}

static uint64_t get_number(const uint8_t *at, const uint8_t *end) {
    uint64_t value = 0;
    for (; at < end; at++)
        value = value << 8 | *at;
    return value;
}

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
        put_number(tail + MATCH_AT, tail + KEY_AT, handover.match);
        put_number(tail + KEY_AT, tail + STATE_AT, handover.key);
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
    if (rest > STATE_AT)
        *handover = (Handover){(uint32_t)get_number(tail + MATCH_AT, tail + KEY_AT),
                               get_number(tail + KEY_AT, tail + STATE_AT), tail + STATE_AT,
                               rest - STATE_AT};
    return rest == 0 || handover->match > 0;
}
