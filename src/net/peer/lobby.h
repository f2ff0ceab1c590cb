/* A peer between matches: the terms, and who is ready. */
#ifndef PONG_NET_PEER_LOBBY_H
#define PONG_NET_PEER_LOBBY_H

#include "net/peer.h"

void lobby_hear_chunk(Peer *peer, const Chunk *chunk);

/* At the host: offers the arena of a Stance's `wish`, if there is one and this is a time for it. */
void lobby_grant_wish(Peer *peer, int wish);

/* Do both ends speak of the same match, under the same terms? */
bool lobby_is_shared(const Peer *peer);

/* Is it time for the next match? */
bool lobby_is_done(const Peer *peer);

#endif
