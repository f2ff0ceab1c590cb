#include "net/spectator.h"

static const double REMINDER_PERIOD = 0.5; /* seconds between a spectator's messages */

void spectator_open(Peer *peer, Link link) {
    peer_open(peer, link, GUEST, PLAYER_HUMAN, 1);
    peer->is_spectator = true;
    peer->own.lacks_game = false;
}

static bool has_played_all(const Peer *peer) {
    const Rollback *rollback = &peer->rollback;
    return peer->state != PEER_PLAYING || rollback->confirmed->match.ticks == rollback->known[HOST];
}

static bool has_terms(const Peer *peer) {
    return peer->own.terms_id > 0 && peer->own.terms_id == peer->theirs.terms_id;
}

static void start(Peer *peer) {
    peer->is_following = true;
    peer_set_state(peer, PEER_STARTING);
    peer_report_event(peer, PEER_EVENT_STARTING);
}

static void receive_cast(Peer *peer, const Cast *cast) {
    const PeerStatus *host = &cast->players[HOST];
    if (cast->spectators != peer->cast.spectators)
        peer_report_event(peer, PEER_EVENT_STATUS);
    peer->cast = *cast;
    peer->endpoint.audience.count = cast->spectators;
    peer->theirs = *host;
    peer->own.who = cast->players[GUEST].who;
    peer->own.person = cast->players[GUEST].person;
    peer->rollback.expects_more = host->pauses % 2 == 0 && host->end_reason == END_NONE &&
                                  !cast->is_guest_missing && !cast->inputs.check.is_last;
    peer->is_following = peer->is_following && has_terms(peer) && host->match == peer->own.match &&
                         rollback_receive_confirmed(&peer->rollback, &cast->inputs);
    if (peer->is_following && peer->state == PEER_PLAYING && has_played_all(peer))
        peer->resume_in = cast->countdown;
    if (!peer->is_following && has_terms(peer) && host->match > 0 && cast->inputs.first == 0) {
        peer->own.match = host->match - 1;
        start(peer);
    }
}

/* The terms and the state come as two transfers, over and over, and the state's has no text. */
static void receive_chunk(Peer *peer, const TermsChunk *chunk) {
    Transfer *transfer = &peer->transfer;
    Handover handover;
    Error why;
    if (chunk->offset == 0)
        transfer_free(transfer);
    if (peer->is_following || chunk->terms_id != peer->theirs.terms_id ||
        !transfer_add_chunk(transfer, chunk) || transfer->received < transfer->size ||
        !transfer_read_handover(transfer, &handover))
        return;
    if (handover.match > 0 && handover.match == peer->theirs.match && has_terms(peer)) {
        if (peer_read_state(peer, &handover))
            start(peer);
        else
            peer_end_with(
                peer, END_BAD_STATE,
                TR_MARK("The match arrived damaged, so it cannot be watched. Try again."));
    } else if (handover.match == 0 && !has_terms(peer)) {
        if (!peer_adopt_terms(peer, transfer->terms_id, transfer->text, &why)) {
            peer_end_with(
                peer, END_BAD_TERMS,
                TR_MARK("This game cannot play the host's arena or rules. Try updating it."));
            return;
        }
        peer_set_state(peer, PEER_LOBBY);
        peer_report_event(peer, peer->theirs.match ? PEER_EVENT_STATUS : PEER_EVENT_JOINED);
    }
}

/* Handles one message. False if none was waiting. */
static bool receive_one(Peer *peer) {
    Endpoint *endpoint = &peer->endpoint;
    Message message;
    const size_t size = endpoint->link.receive(endpoint->link.context, endpoint->bytes);
    if (size == 0)
        return false;
    message_read(&message, endpoint->bytes, size);
    if (message.kind == MESSAGE_OTHER_VERSION) {
        peer_end_with(
            peer, END_VERSION_MISMATCH,
            TR_MARK("The host has another version of Pong. Both update, or open the link in a "
                    "browser."));
    } else if (message.kind == MESSAGE_CHUNK && message.from == endpoint->other_id) {
        receive_chunk(peer, &message.chunk);
    } else if (message.kind == MESSAGE_CAST && message.from == endpoint->other_id) {
        endpoint->silence = 0;
        receive_cast(peer, &message.cast);
    } else if (message.kind == MESSAGE_CAST && message.cast.players[HOST].end_reason == END_NONE &&
               peer->theirs.end_reason == END_NONE) {
        endpoint->other_id = message.from; /* a host that has come back numbers its terms afresh */
        endpoint->silence = peer->own.terms_id = 0;
        receive_cast(peer, &message.cast);
    }
    return true;
}

static const char *why_the_game_ended(EndReason at_host) {
    if (at_host == END_LEFT)
        return TR_MARK("The host has left.");
    return at_host == END_OTHER_LEFT ? TR_MARK("The guest has left.")
                                     : TR_MARK("The players have lost touch with each other.");
}

static void check_for_the_end(Peer *peer) {
    const Endpoint *endpoint = &peer->endpoint;
    if (peer->theirs.end_reason != END_NONE) {
        if (has_played_all(peer))
            peer_end_with(peer, END_OTHER_LEFT, why_the_game_ended(peer->theirs.end_reason));
    } else if (endpoint->state == LINK_FAILED) {
        peer_end_with_link(peer);
    } else if (endpoint->other_id != 0 && endpoint->silence >= peer->wait) {
        peer_end_with(
            peer, END_CONNECTION_LOST,
            TR_MARK("The connection to the host was lost, and did not return in time. Either "
                    "their game has quit, or a network is down."));
    } else if (endpoint->other_id == 0 &&
               endpoint->silence >= real_max(peer->wait, PEER_PATIENCE_SECONDS)) {
        peer_end_with(peer, END_NO_ANSWER, end_reason_text(END_NO_ANSWER));
    }
}

/* One who is away asks for nothing, as it would soon be behind again. */
static void tell_server(Peer *peer) {
    const bool is_newcomer =
        !peer->own.is_away && !peer->is_following && (!has_terms(peer) || peer->theirs.match > 0);
    Endpoint *endpoint = &peer->endpoint;
    if (is_newcomer == peer->is_newcomer && endpoint->now < endpoint->sent_at + REMINDER_PERIOD)
        return;
    peer->is_newcomer = is_newcomer;
    endpoint->sent_at = endpoint->now;
    endpoint_send_tagged(endpoint, is_newcomer ? TAG_LATE : TAG_SEES, NULL);
}

/* What follows the start of a match stays in the link until the match has begun here, and what
   follows its end until it has ended here. */
static bool is_listening(const Peer *peer) {
    const bool is_finishing = peer->is_following && peer->cast.inputs.check.is_last &&
                              !has_played_all(peer) && !peer->own.is_away;
    return peer->state != PEER_STARTING && peer->state != PEER_ENDED && !is_finishing;
}

void spectator_poll(Peer *peer, double now) {
    const LinkState old_link = peer->endpoint.state;
    endpoint_poll(&peer->endpoint, now);
    if (peer->endpoint.state != old_link)
        peer_report_event(peer, PEER_EVENT_STATUS);
    for (int i = 0; i < MESSAGES_PER_POLL && is_listening(peer) && receive_one(peer); i++)
        continue;
    if (!is_listening(peer)) {
        peer->endpoint.silence = 0;
        return;
    }
    check_for_the_end(peer);
    tell_server(peer);
}

const char *spectator_holdup(const Peer *peer) {
    if (peer_seconds_to_timeout(peer) > 0)
        return TR_MARK("No word from the host. Waiting for the connection to return");
    if (peer->state == PEER_OVER || !has_played_all(peer))
        return NULL;
    if (peer->cast.is_guest_missing)
        return TR_MARK("Waiting for a player to come back");
    if (!peer->is_following)
        return TR_MARK("Catching up");
    return peer->theirs.pauses % 2 == 1 ? TR_MARK("The players have paused") : NULL;
}

bool spectator_may_stay(const Peer *peer) {
    return peer->is_spectator && peer->own.end_reason == END_OTHER_LEFT &&
           peer->theirs.end_reason != END_LEFT;
}
