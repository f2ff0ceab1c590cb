#include "net/comeback.h"

#include <stdlib.h>
#include <string.h>

/* Seconds between a host's reminders to the server, which may have restarted. */
static const double SEAT_PERIOD = 1;

/* Ends a match that a host keeps, which is good only for the same guest and the same rules. It is
   never sent, as it gives away the key. */
static uint64_t seal_of(const Peer *peer) {
    return peer->theirs.key ^ ((uint64_t)PROTOCOL_VERSION << 16 | RULES_VERSION);
}

/* The terms are written afresh, as a guest may have part of newer ones in place of their text. */
static bool pack(const Peer *peer, Transfer *packed, bool is_sealed) {
    const uint64_t seal = seal_of(peer);
    uint8_t state[MATCH_BYTES_LIMIT + sizeof seal];
    Handover handover = {peer->own.match, state, 0};
    if (handover.match > 0)
        handover.size = match_write(&peer->rollback.confirmed->match, state);
    memcpy(state + handover.size, &seal, sizeof seal);
    handover.size += is_sealed ? sizeof seal : 0;
    char *text = terms_write(&peer->terms.options, 0, peer->terms.arena.text);
    const bool good = text && transfer_offer(packed, peer->own.terms_id, text, handover);
    free(text);
    return good;
}

bool comeback_hand_over(Peer *peer) {
    peer->is_handing_over = peer->own.match > 0;
    if (peer->is_handing_over)
        rollback_restart_other(&peer->rollback);
    return pack(peer, &peer->transfer, false);
}

bool comeback_pack_to_keep(const Peer *peer, Transfer *packed) {
    return pack(peer, packed, true);
}

bool comeback_take_kept(Peer *peer) {
    const Link *link = &peer->endpoint.link;
    const uint64_t seal = seal_of(peer);
    const uint32_t size = (uint32_t)(link->kept_size - sizeof seal);
    transfer_free(&peer->transfer);
    return link->kept_size > sizeof seal && memcmp(link->kept + size, &seal, sizeof seal) == 0 &&
           transfer_add_chunk(&peer->transfer, &(TermsChunk){1, size, 0, size, link->kept});
}

void comeback_confirm_seat(Peer *peer) {
    if (peer->endpoint.now < peer->confirm_seat_at)
        return;
    peer->confirm_seat_at = peer->endpoint.now + SEAT_PERIOD;
    endpoint_send_tagged(&peer->endpoint, TAG_SEAT, NULL);
}

bool comeback_hear_knock(Peer *peer, const Message *message) {
    Knock *knock = &peer->knock;
    if (knock->id != message->from) {
        *knock = (Knock){.id = message->from};
        peer_report_event(peer, PEER_EVENT_STATUS);
    }
    knock->heard_at = peer->endpoint.now;
    if (knock->answer == KNOCK_ADMITTED)
        return true;
    const PeerStatus reply = {
        .is_deciding = true, .end_reason = knock->answer == KNOCK_REFUSED ? END_REFUSED : END_NONE};
    endpoint_send(&peer->endpoint,
                  &(Message){MESSAGE_UPDATE, .to = knock->id, .update = {.status = reply}});
    return false;
}

void comeback_expire_knock(Peer *peer) {
    if (peer->knock.id == 0 || peer->endpoint.now <= peer->knock.heard_at + INTERRUPTED_SECONDS)
        return;
    peer->knock = (Knock){0};
    peer_report_event(peer, PEER_EVENT_STATUS);
}
