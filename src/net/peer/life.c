/* How a peer begins, and how it ends. */
#include "net/peer/voice.h"

#include <string.h>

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
