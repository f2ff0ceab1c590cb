#include "net/peer/voice.h"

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
    if (ending == ENDING_OTHER_LEFT && peer->side == GUEST)
        error_append(&peer->trouble, " To play again, ask them for a new link.");
    for (int lane = 0; lane < LANES; lane++)
        send_update(peer);
    return true;
}
