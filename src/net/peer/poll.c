/* What a peer hears, and how long it waits. */
#include "net/peer/lobby.h"
#include "net/peer/play.h"
#include "net/peer/send.h"

enum { MESSAGES_PER_POLL = 256 };

static void receive_update(Peer *peer, const Update *update) {
    const bool was_ready = peer_other_is_ready(peer);
    const bool was_away = peer->theirs.is_away;
    peer->theirs = update->status;
    if (peer->state == PEER_ENDED)
        return;
    if (peer->state == PEER_OVER && peer_other_is_ready(peer) && !was_ready)
        voice_report(peer, PEER_EVENT_WANTS_REMATCH);
    else if (peer_other_is_ready(peer) != was_ready || peer->theirs.is_away != was_away)
        voice_report(peer, PEER_EVENT_STATUS);
    if (peer->own.match > 0 && is_on_same_match(peer))
        receive_report(peer, &update->report);
    if (peer->theirs.ending != END_NONE) {
        peer_end(peer, end_reason_mirrored(peer->theirs.ending));
    } else if (peer->side == HOST && peer->state == PEER_CONNECTING && peer->own.terms_id > 0) {
        peer_set_state(peer, PEER_LOBBY);
        voice_report(peer, PEER_EVENT_JOINED);
    } else if (peer->side == HOST && peer->theirs.arena_request > 0 && is_on_same_match(peer)) {
        grant_arena_request(peer, peer->theirs.arena_request);
    }
}

/* False if there was nothing to hear. */
static bool receive_one(Peer *peer) {
    Message message;
    switch (endpoint_receive(&peer->endpoint, &message)) {
    case RECEIVED_NOTHING:
        return false;
    case RECEIVED_MESSAGE:
        if (message.kind == MESSAGE_UPDATE)
            receive_update(peer, &message.update);
        else
            receive_terms_chunk(peer, &message.chunk);
        break;
    case RECEIVED_OTHER_VERSION:
        peer_end(peer, END_VERSION_MISMATCH);
        break;
    case RECEIVED_NEW_PEER:
        peer_end(peer, END_OTHER_LEFT);
        break;
    case RECEIVED_IGNORED:
        break;
    }
    return true;
}

static void check_timeouts(Peer *peer) {
    const Endpoint *endpoint = &peer->endpoint;
    const bool awaits_terms = peer->side == GUEST && (peer->own.terms_id == 0 ||
                                                      peer->theirs.terms_id > peer->own.terms_id);
    if (peer->state == PEER_ENDED || (awaits_terms && endpoint->silence <= INTERRUPTED_SECONDS))
        peer->waited += endpoint->step;
    if (endpoint->state == LINK_FAILED && peer_end(peer, END_LINK_FAILED))
        error_set(&peer->trouble, "%s", endpoint->link.trouble(endpoint->link.context));
    else if (endpoint->silence >= DISCONNECT_SECONDS &&
             (endpoint->other != 0 || peer->side == GUEST))
        peer_end(peer, endpoint->other != 0 ? END_CONNECTION_LOST : END_NO_ANSWER);
    else if (peer->waited >= DISCONNECT_SECONDS ||
             (peer->state == PEER_PLAYING && peer->rollback.waited >= DISCONNECT_SECONDS))
        peer_end(peer, END_OTHER_STUCK);
}

void peer_poll(Peer *peer, double now) {
    const int old_wait = (int)ceil(peer_seconds_to_timeout(peer));
    const LinkState old_link = peer->endpoint.state;
    endpoint_poll(&peer->endpoint, now);
    if (peer->endpoint.state != old_link)
        voice_report(peer, PEER_EVENT_STATUS);
    for (int i = 0; i < MESSAGES_PER_POLL && receive_one(peer); i++)
        continue;
    check_timeouts(peer);
    if (should_start_match(peer)) {
        peer_set_state(peer, PEER_STARTING);
        voice_report(peer, PEER_EVENT_STARTING);
    }
    const int wait = (int)ceil(peer_seconds_to_timeout(peer));
    handle_absence(peer, old_wait > 0 && wait == 0);
    if (wait != old_wait && peer->state != PEER_CONNECTING && peer->state != PEER_ENDED)
        voice_report(peer, wait > 0 ? PEER_EVENT_SILENT : PEER_EVENT_BACK);
    peer_send(peer, false);
}
