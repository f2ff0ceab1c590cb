/* The steps of peer.c that spectator.c takes too. Nothing else should call them. */
#ifndef PONG_NET_PEER_STEPS_H
#define PONG_NET_PEER_STEPS_H

#include "net/peer.h"

enum { MESSAGES_PER_POLL = 256 };

/* Queues an event for peer_next_event. */
void peer_report_event(Peer *peer, PeerEvent event);

/* Changes the state, and has an update sent at once. */
void peer_set_state(Peer *peer, PeerState state);

/* Ends the game, unless it has ended, with this for the user to read. */
void peer_end_with(Peer *peer, EndReason reason, const char *text);

/* The terms take effect without a word to the caller. */
bool peer_adopt_terms(Peer *peer, uint32_t terms_id, const char *text, Error *error);

/* Reads the match that was handed over, as this end would have set it up. */
bool peer_read_state(Peer *peer, const Handover *handover);

#endif
