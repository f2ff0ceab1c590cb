/* How a peer begins, and how it ends. */
#include "net/peer/send.h"

#include <string.h>

void peer_open(Peer *peer, Link link, int side, PlayerKind who, uint32_t name) {
    memset(peer, 0, sizeof *peer);
    peer->side = side;
    peer->endpoint.link = link;
    peer->endpoint.name = name ? name : 1;
    peer->own.who = who;
    peer_set_state(peer, PEER_CONNECTING);
}

void peer_leave(Peer *peer) {
    peer_end(peer, END_LEFT);
}

void peer_close(Peer *peer) {
    if (peer->endpoint.link.send)
        peer_leave(peer);
    peer->endpoint.link = (Link){0};
    transfer_free(&peer->transfer);
}

double peer_seconds_to_timeout(const Peer *peer) {
    const Endpoint *endpoint = &peer->endpoint;
    const bool is_interrupted = endpoint->other != 0 && endpoint->silence > INTERRUPTED_SECONDS &&
                                peer->state != PEER_ENDED;
    return is_interrupted ? real_max(DISCONNECT_SECONDS - endpoint->silence, 0) : 0;
}
