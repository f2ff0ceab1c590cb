/* A spectator is a Peer that sends no input. It takes the guest's view of the host's broadcast: the
   same terms, the same states and events, and the same calls to start, play and close. Only opening
   and polling differ. It is never PEER_PAUSED, as it goes on to play the inputs that it has. */
#ifndef PONG_NET_SPECTATOR_H
#define PONG_NET_SPECTATOR_H

#include "net/peer.h"

/* In place of peer_open and peer_poll. A spectator that has fallen too far behind, or missed
   something, is PEER_STARTING again with the match as it now stands. */
void spectator_open(Peer *peer, Link link);
void spectator_poll(Peer *peer, double now);

/* A sentence that says why the match stands still, or NULL if it does not. Give it to tr. */
const char *spectator_holdup(const Peer *peer);

/* After PEER_ENDED: did only the players' game end, so that the host may have another? */
bool spectator_may_stay(const Peer *peer);

#endif
