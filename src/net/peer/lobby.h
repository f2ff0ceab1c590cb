/* A peer between matches: the terms, and who is ready. */
#ifndef PONG_NET_PEER_LOBBY_H
#define PONG_NET_PEER_LOBBY_H

#include "net/peer.h"

void receive_terms_chunk(Peer *peer, const TermsChunk *chunk);

/* At the host: offers the arena of a PeerStatus's `arena_request`, if there is one and this is a
 * time for it. */
void grant_arena_request(Peer *peer, int arena_request);

/* Do both ends speak of the same match, under the same terms? */
bool is_on_same_match(const Peer *peer);

/* Is it time for the next match? */
bool should_start_match(const Peer *peer);

#endif
