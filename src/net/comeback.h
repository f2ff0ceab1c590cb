/* The steps by which a Peer takes back a player who was missing. The end that stayed sends its
   terms and its confirmed match, and plays on as after any silence. A host first asks its player
   about anyone who lacks the guest's key. Only peer.c calls these, and it changes the state. */
#ifndef PONG_NET_COMEBACK_H
#define PONG_NET_COMEBACK_H

#include "net/peer.h"

/* Makes the terms and any match the peer's transfer. False if memory runs out. */
bool comeback_hand_over(Peer *peer);

/* Packs them for a host to keep, sealed for this guest and these rules. */
bool comeback_pack_to_keep(const Peer *peer, Transfer *packed);

/* Makes what the link has kept the peer's transfer, if its seal is good. Otherwise it returns
   false, and leaves the transfer empty. */
bool comeback_take_kept(Peer *peer);

/* At a host that has just heard from its guest: tells the server whose seat it is. */
void comeback_confirm_seat(Peer *peer);

/* Takes a stranger's message. True once they are admitted. Until then they are told only how that
   stands. */
bool comeback_hear_knock(Peer *peer, const Message *message);

/* Forgets a stranger who has stopped asking. */
void comeback_expire_knock(Peer *peer);

#endif
