/* A player's dealings with the spectators. Either player asks the server how many there are. While
   there are any, the host sends them casts, with the inputs of the confirmed match; and while some
   are newcomers, it sends those the terms and the match's state, again and again.

   Nothing is acknowledged, so nothing here can wait for a spectator. One that has missed something
   becomes a newcomer again. A Broadcast starts as all zeros. */
#ifndef PONG_NET_BROADCAST_H
#define PONG_NET_BROADCAST_H

#include "net/transfer.h"

typedef struct {
    double ask_at, cast_at, chunk_at; /* when each is next due */
    int64_t asks;                     /* so far */
    PeerStatus told;                  /* the host's, in the last cast */
    int64_t tick;                     /* the first whose inputs have not been cast */
    Transfer terms;                   /* while they are being sent */
} Broadcast;

/* Asks when it is time to. The answer will be in `endpoint->audience`. */
void broadcast_ask(Broadcast *broadcast, Endpoint *endpoint);

/* Has the server answered, or been asked so often that it must be too old to? */
bool broadcast_knows_audience(const Broadcast *broadcast, const Endpoint *endpoint);

/* At the host: sends whatever is due. `cast` lacks only its inputs and the number of spectators.
   `rollback` is read only if the host's status has a match. */
void broadcast_send(Broadcast *broadcast, Endpoint *endpoint, Cast *cast, const Terms *terms,
                    const Rollback *rollback);

void broadcast_free(Broadcast *broadcast);

#endif
