/* A peer in a match: playing and pausing. */
#ifndef PONG_NET_PEER_PLAY_H
#define PONG_NET_PEER_PLAY_H

#include "net/peer.h"

/* Takes in the report, and the pauses, of an update about this match. */
void receive_report(Peer *peer, const InputReport *report);

/* Pauses for an end that is away, and counts down after one that was missed. */
void handle_absence(Peer *peer, bool has_returned);

#endif
