#include "net/comeback.h"

#include <stdlib.h>
#include <string.h>

static uint64_t seal_of(uint64_t guest_key) {
    return guest_key ^ ((uint64_t)PROTOCOL_VERSION << 16 | RULES_VERSION);
}

/* The terms are written afresh, as a guest may have part of newer ones in place of their text. */
bool comeback_pack(Transfer *packed, const Terms *terms, const PeerStatus *own, const Match *match,
                   const uint64_t *guest_key) {
    uint8_t state[MATCH_BYTES_LIMIT + sizeof *guest_key];
    Handover handover = {own->match, state, own->match > 0 ? match_write(match, state) : 0};
    if (guest_key) {
        const uint64_t seal = seal_of(*guest_key);
        memcpy(state + handover.size, &seal, sizeof seal);
        handover.size += sizeof seal;
    }
    char *text = terms_write(&terms->options, 0, terms->arena.text);
    const bool good = text && transfer_offer(packed, own->terms_id, text, handover);
    free(text);
    return good;
}

bool comeback_take_kept(Transfer *transfer, const Link *link, uint64_t guest_key) {
    const uint64_t seal = seal_of(guest_key);
    const uint32_t size = (uint32_t)(link->kept_size - sizeof seal);
    transfer_free(transfer);
    return link->kept_size > sizeof seal && memcmp(link->kept + size, &seal, sizeof seal) == 0 &&
           transfer_add_chunk(transfer, &(TermsChunk){1, size, 0, size, link->kept});
}

bool knock_hear(Knock *knock, Endpoint *endpoint, uint32_t id) {
    if (knock->id != id)
        *knock = (Knock){.id = id};
    knock->heard_at = endpoint->now;
    if (knock->answer == KNOCK_ADMITTED)
        return true;
    const PeerStatus reply = {
        .is_deciding = true, .end_reason = knock->answer == KNOCK_REFUSED ? END_REFUSED : END_NONE};
    endpoint_send(endpoint, &(Message){MESSAGE_UPDATE, .to = id, .update = {.status = reply}});
    return false;
}

bool knock_expire(Knock *knock, double now) {
    if (knock->id == 0 || now <= knock->heard_at + INTERRUPTED_SECONDS)
        return false;
    *knock = (Knock){0};
    return true;
}
