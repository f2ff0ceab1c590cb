#include "net/peer/send.h"

#include <string.h>

/* Seconds between updates: in play that is every frame of a 60 Hz display. */
static const double PLAY_PERIOD = 0.012;
static const double IDLE_PERIOD = 0.1;

static const double GOODBYE_SECONDS = 3;

static void send_update(Peer *peer) {
    Message message = {.kind = MESSAGE_UPDATE, .update = {.status = peer->own}};
    if (peer->own.match > 0)
        rollback_report(&peer->rollback, &message.update.report);
    endpoint_send(&peer->endpoint, &message);
    peer->must_send = false;
}

static void send_terms(Peer *peer) {
    TermsChunk chunks[CHUNKS_PER_BURST];
    const uint32_t received =
        peer->theirs.incoming_terms == peer->own.terms_id ? peer->theirs.received : 0;
    const int count = transfer_due_chunks(&peer->transfer, received, peer->endpoint.now,
                                          peer->endpoint.round_trip, chunks);
    for (int i = 0; i < count; i++)
        endpoint_send(&peer->endpoint, &(Message){.kind = MESSAGE_CHUNK, .chunk = chunks[i]});
}

void peer_send(Peer *peer, bool has_played) {
    const double period = has_played ? PLAY_PERIOD : IDLE_PERIOD;
    const bool has_ended = peer->state == PEER_ENDED;
    if (has_ended ? peer->waited > GOODBYE_SECONDS
                  : peer->side == HOST && peer->endpoint.other == 0)
        return;
    if (peer->must_send || peer->endpoint.now >= peer->endpoint.sent_at + period)
        send_update(peer);
    if (peer->side == HOST && !has_ended && peer->theirs.terms_id != peer->own.terms_id)
        send_terms(peer);
}

PeerEvent peer_next_event(Peer *peer) {
    if (peer->event_count == 0)
        return PEER_EVENT_NONE;
    const PeerEvent event = peer->events[0];
    memmove(peer->events, peer->events + 1, (size_t)--peer->event_count * sizeof event);
    return event;
}

void voice_report(Peer *peer, PeerEvent event) {
    if (peer->event_count == PEER_EVENT_LIMIT)
        (void)peer_next_event(peer);
    peer->events[peer->event_count++] = event;
}

void peer_set_state(Peer *peer, PeerState state) {
    peer->state = state;
    peer->resume_in = peer->waited = 0;
    peer->must_send = true;
}

bool peer_end(Peer *peer, EndReason ending) {
    if (peer->state == PEER_ENDED)
        return false;
    peer_set_state(peer, PEER_ENDED);
    voice_report(peer, PEER_EVENT_ENDED);
    peer->own.ending = ending;
    error_set(&peer->trouble, "%s", end_reason_text(ending));
    if (ending == END_OTHER_LEFT && peer->side == GUEST)
        error_append(&peer->trouble, " To play again, ask them for a new link.");
    for (int lane = 0; lane < LANES; lane++)
        send_update(peer);
    return true;
}
