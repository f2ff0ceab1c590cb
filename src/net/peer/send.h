/* What a peer says, and when. Only the other parts of a peer use it. */
#ifndef PONG_NET_PEER_SEND_H
#define PONG_NET_PEER_SEND_H

#include "net/peer.h"

/* Sends whatever is due. */
void peer_send(Peer *peer, bool has_played);

/* Changes the state, which the other end is to hear of at once. */
void peer_set_state(Peer *peer, PeerState state);

/* Ends, and says goodbye. False if it had ended already. */
bool peer_end(Peer *peer, EndReason ending);

/* Keeps an event for peer_next_event. */
void voice_report(Peer *peer, PeerEvent event);

#endif
