#include "net/peer/lobby.h"

#include "config/arena/file.h"
#include "net/peer/voice.h"

#include <stdlib.h>
#include <string.h>

static bool adopt_terms(Peer *peer, uint32_t offer, const char *text, Error *error) {
    Terms *trial = malloc(sizeof *trial);
    if (!trial)
        return error_set(error, "out of memory");
    const bool good = terms_read(trial, text, error);
    if (good) {
        const Stance old = peer->own;
        peer->terms = *trial;
        peer->own = (Stance){.offer = offer, .is_away = old.is_away, .who = old.who};
        voice_enter(peer, peer->line.other ? PEER_LOBBY : PEER_CALLING);
    }
    free(trial);
    return good;
}

static bool offer_text(Peer *peer, const Options *options, const char *arena_text, Error *error) {
    char *text = terms_write(options, peer->played, arena_text);
    const bool good = text ? adopt_terms(peer, peer->own.offer + 1, text, error)
                           : error_set(error, "out of memory");
    if (good)
        parcel_pack(&peer->parcel, peer->own.offer, text);
    else
        free(text);
    return good;
}

bool peer_offer(Peer *peer, const Options *options, const Arena *arena, Error *error) {
    if (peer->side != HOST || peer->state == PEER_ENDED)
        return error_set(error, "only a host that has not left can offer a match");
    if (arena->text[0] == '\0' && arena->piece_count + arena->zone_count > 0)
        return error_set(error, "the arena is too long to send: its lines are over %d kB",
                         ARENA_SOURCE_SIZE / 1024);
    return offer_text(peer, options, arena->text, error);
}

void lobby_hear_chunk(Peer *peer, const Chunk *chunk) {
    Parcel *parcel = &peer->parcel;
    Error why = {"it holds a zero byte"};
    if (peer->side != GUEST || peer->state == PEER_ENDED || !parcel_add(parcel, chunk))
        return;
    peer->own.coming = parcel->offer;
    peer->own.received = parcel->received;
    peer->has_news = true;
    peer->waited = 0;
    if (parcel->received < parcel->size || (strlen(parcel->text) == parcel->size &&
                                            adopt_terms(peer, parcel->offer, parcel->text, &why)))
        return;
    voice_end(peer, ENDING_TERMS);
    error_append(&peer->trouble, " (%s)", why.text);
}

static bool is_between_matches(const Peer *peer) {
    return peer->state == PEER_LOBBY || peer->state == PEER_OVER;
}

static bool may_change_arena(const Peer *peer) {
    return peer->own.offer > 0 &&
           (is_between_matches(peer) || peer->state == PEER_PAUSED || peer->state == PEER_CALLING);
}

void lobby_grant_wish(Peer *peer, int wish) {
    const char *const *names = arena_names();
    Reader reader;
    Error ignored; /* the arena stays as it was, which both can see */
    if (!may_change_arena(peer))
        return;
    if (wish == WISH_SAME) {
        offer_text(peer, &peer->terms.options, peer->terms.arena.text, &ignored);
        return;
    }
    while (*names && --wish > 0)
        names++;
    if (!*names || !arena_open(&reader, *names, &ignored))
        return;
    offer_text(peer, &peer->terms.options, reader.text, &ignored);
    reader_close(&reader);
}

void peer_ask_for_arena(Peer *peer, const char *name) {
    const int wish = name ? 1 + words_find(name, arena_names()) : WISH_SAME;
    if (wish == 0 || !may_change_arena(peer))
        return;
    peer_set_ready(peer, false);
    peer->has_news = true;
    if (peer->side == HOST)
        lobby_grant_wish(peer, wish);
    else
        peer->own.wish = wish;
}

bool lobby_is_shared(const Peer *peer) {
    return peer->theirs.offer == peer->own.offer && peer->theirs.match == peer->own.match;
}

void peer_set_ready(Peer *peer, bool is_ready) {
    is_ready &= is_between_matches(peer) && !peer->own.is_away;
    peer->has_news |= peer->own.is_ready != is_ready;
    peer->own.is_ready = is_ready;
}

bool peer_other_is_ready(const Peer *peer) {
    return lobby_is_shared(peer) && peer->theirs.is_ready;
}

/* The host decides, so that a change of mind that crosses the start cannot leave one end behind. */
bool lobby_is_done(const Peer *peer) {
    if (!is_between_matches(peer))
        return false;
    if (peer->side == HOST)
        return peer->own.is_ready && peer_other_is_ready(peer) && peer_patience(peer) == 0;
    return peer->theirs.offer == peer->own.offer && peer->theirs.match == peer->own.match + 1;
}

Setup peer_setup(const Peer *peer, const Script *script) {
    Setup setup = terms_setup(&peer->terms);
    setup.script = script;
    setup.seed += peer->own.match;
    setup.has_ball &= peer->own.match == 0;
    setup.who[peer->side] = peer->own.who;
    setup.is_afar[1 - peer->side] = true;
    /* Its stdin is not ours. */
    setup.who[1 - peer->side] = who_is_bot(peer->theirs.who) ? peer->theirs.who : WHO_HUMAN;
    return setup;
}
