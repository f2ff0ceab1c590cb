#include "net/peer/lobby.h"

#include "config/arena/file.h"
#include "net/peer/send.h"

#include <stdlib.h>
#include <string.h>

static PeerEvent event_for_new_terms(const Peer *peer) {
    const bool by_other =
        peer->side == HOST ? peer->theirs.arena_request > 0 : peer->own.arena_request == 0;
    if (peer->endpoint.other == 0 || peer->state == PEER_LOBBY)
        return PEER_EVENT_STATUS;
    if (peer->state == PEER_CONNECTING)
        return PEER_EVENT_JOINED;
    return by_other && peer->state != PEER_OVER ? PEER_EVENT_MATCH_DROPPED : PEER_EVENT_NEW_TERMS;
}

static bool adopt_terms(Peer *peer, uint32_t terms_id, const char *text, Error *error) {
    Terms *parsed = malloc(sizeof *parsed);
    if (!parsed)
        return error_set(error, "out of memory");
    const bool good = terms_read(parsed, text, error);
    if (good) {
        const PeerStatus old = peer->own;
        voice_report(peer, event_for_new_terms(peer));
        peer->terms = *parsed;
        peer->own = (PeerStatus){.terms_id = terms_id, .is_away = old.is_away, .who = old.who};
        peer_set_state(peer, peer->endpoint.other ? PEER_LOBBY : PEER_CONNECTING);
    }
    free(parsed);
    return good;
}

static bool offer_text(Peer *peer, const Options *options, const char *arena_text, Error *error) {
    char *text = terms_write(options, peer->played, arena_text);
    const bool good = text ? adopt_terms(peer, peer->own.terms_id + 1, text, error)
                           : error_set(error, "out of memory");
    if (good)
        transfer_begin(&peer->transfer, peer->own.terms_id, text);
    else
        free(text);
    return good;
}

bool peer_offer_terms(Peer *peer, const Options *options, const Arena *arena, Error *error) {
    if (peer->side != HOST || peer->state == PEER_ENDED)
        return error_set(error, "only a host that has not left can offer a match");
    if (arena->text[0] == '\0' && arena->piece_count + arena->zone_count > 0)
        return error_set(error, "the arena is too long to send: its lines are over %d kB",
                         ARENA_SOURCE_SIZE / 1024);
    return offer_text(peer, options, arena->text, error);
}

void receive_terms_chunk(Peer *peer, const TermsChunk *chunk) {
    TermsTransfer *transfer = &peer->transfer;
    Error why = {"it holds a zero byte"};
    if (peer->side != GUEST || peer->state == PEER_ENDED || !transfer_add_chunk(transfer, chunk))
        return;
    peer->own.incoming_terms = transfer->terms_id;
    peer->own.received = transfer->received;
    peer->must_send = true;
    peer->waited = 0;
    if (transfer->received < transfer->size ||
        (strlen(transfer->text) == transfer->size &&
         adopt_terms(peer, transfer->terms_id, transfer->text, &why)))
        return;
    peer_end(peer, END_BAD_TERMS);
    error_append(&peer->trouble, " (%s)", why.text);
}

static bool is_between_matches(const Peer *peer) {
    return peer->state == PEER_LOBBY || peer->state == PEER_OVER;
}

static bool may_change_arena(const Peer *peer) {
    return peer->own.terms_id > 0 && (is_between_matches(peer) || peer->state == PEER_PAUSED ||
                                      peer->state == PEER_CONNECTING);
}

void grant_arena_request(Peer *peer, int arena_request) {
    const char *const *names = arena_names();
    Reader reader;
    Error ignored; /* the arena stays as it was, which both can see */
    if (!may_change_arena(peer))
        return;
    if (arena_request == REQUEST_SAME_ARENA) {
        offer_text(peer, &peer->terms.options, peer->terms.arena.text, &ignored);
        return;
    }
    while (*names && --arena_request > 0)
        names++;
    if (!*names || !arena_open(&reader, *names, &ignored))
        return;
    offer_text(peer, &peer->terms.options, reader.text, &ignored);
    reader_close(&reader);
}

void peer_ask_for_arena(Peer *peer, const char *name) {
    const int arena_request = name ? 1 + words_find(name, arena_names()) : REQUEST_SAME_ARENA;
    if (arena_request == 0 || !may_change_arena(peer))
        return;
    peer_set_ready(peer, false);
    peer->must_send = true;
    if (peer->side == HOST)
        grant_arena_request(peer, arena_request);
    else
        peer->own.arena_request = arena_request;
}

bool is_on_same_match(const Peer *peer) {
    return peer->theirs.terms_id == peer->own.terms_id && peer->theirs.match == peer->own.match;
}

void peer_set_ready(Peer *peer, bool is_ready) {
    is_ready &= is_between_matches(peer) && !peer->own.is_away;
    peer->must_send |= peer->own.is_ready != is_ready;
    peer->own.is_ready = is_ready;
}

bool peer_other_is_ready(const Peer *peer) {
    return is_on_same_match(peer) && peer->theirs.is_ready;
}

/* The host decides, so that a change of mind that crosses the start cannot leave one end behind. */
bool should_start_match(const Peer *peer) {
    if (!is_between_matches(peer))
        return false;
    if (peer->side == HOST)
        return peer->own.is_ready && peer_other_is_ready(peer) &&
               peer_seconds_to_timeout(peer) == 0;
    return peer->theirs.terms_id == peer->own.terms_id && peer->theirs.match == peer->own.match + 1;
}

MatchSetup peer_setup(const Peer *peer, const Script *script) {
    MatchSetup setup = terms_setup(&peer->terms);
    setup.script = script;
    setup.seed += peer->own.match;
    setup.has_ball &= peer->own.match == 0;
    setup.who[peer->side] = peer->own.who;
    setup.is_remote[1 - peer->side] = true;
    /* Its stdin is not ours. */
    setup.who[1 - peer->side] =
        player_kind_is_bot(peer->theirs.who) ? peer->theirs.who : PLAYER_HUMAN;
    return setup;
}
