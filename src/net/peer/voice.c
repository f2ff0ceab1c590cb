#include "net/peer/voice.h"

#include <string.h>

/* Seconds between updates: in play that is every frame of a 60 Hz display. */
static const double PLAY_PERIOD = 0.012;
static const double IDLE_PERIOD = 0.1;

static const double GOODBYE_SECONDS = 3;

static void send_update(Peer *peer) {
    Message message = {.kind = MESSAGE_UPDATE, .update = {.stance = peer->own}};
    if (peer->own.match > 0)
        rollback_report(&peer->rollback, &message.update.report);
    line_send(&peer->line, &message);
    peer->has_news = false;
}

static void send_terms(Peer *peer) {
    Chunk chunks[BURST];
    const uint32_t received = peer->theirs.coming == peer->own.offer ? peer->theirs.received : 0;
    const int count =
        parcel_due(&peer->parcel, received, peer->line.now, peer->line.round_trip, chunks);
    for (int i = 0; i < count; i++)
        line_send(&peer->line, &(Message){.kind = MESSAGE_CHUNK, .chunk = chunks[i]});
}

void voice_speak(Peer *peer, bool has_played) {
    const double period = has_played ? PLAY_PERIOD : IDLE_PERIOD;
    const bool has_ended = peer->state == PEER_ENDED;
    if (has_ended ? peer->waited > GOODBYE_SECONDS : peer->side == HOST && peer->line.other == 0)
        return;
    if (peer->has_news || peer->line.now >= peer->line.sent_at + period)
        send_update(peer);
    if (peer->side == HOST && !has_ended && peer->theirs.offer != peer->own.offer)
        send_terms(peer);
}

void voice_enter(Peer *peer, PeerState state) {
    peer->state = state;
    peer->resume_in = peer->waited = 0;
    peer->has_news = true;
}

bool voice_end(Peer *peer, Ending ending) {
    if (peer->state == PEER_ENDED)
        return false;
    voice_enter(peer, PEER_ENDED);
    peer->own.ending = ending;
    error_set(&peer->trouble, "%s", ending_text(ending));
    for (int lane = 0; lane < LANES; lane++)
        send_update(peer);
    return true;
}

void peer_open(Peer *peer, Link link, int side, Who who, uint32_t name) {
    memset(peer, 0, sizeof *peer);
    peer->side = side;
    peer->line.link = link;
    peer->line.name = name ? name : 1;
    peer->own.who = who;
    voice_enter(peer, PEER_CALLING);
}

void peer_leave(Peer *peer) {
    voice_end(peer, ENDING_LEFT);
}

void peer_close(Peer *peer) {
    if (peer->line.link.send)
        peer_leave(peer);
    peer->line.link = (Link){0};
    parcel_free(&peer->parcel);
}

double peer_patience(const Peer *peer) {
    const Line *line = &peer->line;
    const bool is_missed =
        line->other != 0 && line->silence > MISSED_SECONDS && peer->state != PEER_ENDED;
    return is_missed ? real_max(PATIENCE_SECONDS - line->silence, 0) : 0;
}
