/* A playback whose match is shared with an online peer. Its session plays only the ticks that both
   ends have confirmed, so whatever watches that sees nothing that is taken back. What is drawn,
   heard and felt is the peer's present, a little ahead of it. */
#ifndef PONG_APP_MATCH_SHARED_H
#define PONG_APP_MATCH_SHARED_H

#include "app/match/playback.h"
#include "net/peer.h"

enum { SENSES = 4 };

/* What follows the present. It must stay where it is during the match. */
typedef struct {
    Observer all[SENSES];
} Senses;

/* Starts the peer's match, in a playback that has been set up for it and is not being watched. */
void shared_begin(Playback *playback, Peer *peer, Senses *senses);

/* As playback_advance, but `after` follows each confirmed tick, and cannot stop the next. */
void shared_advance(Playback *playback, Peer *peer, double seconds, AfterTick after,
                    Budget *budget);

#endif
