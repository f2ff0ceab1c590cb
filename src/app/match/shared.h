/* A playback whose match is shared with an online peer. Its session plays only the ticks that both
   ends have confirmed, so whatever watches that sees nothing that is taken back. What is drawn,
   heard and felt is the peer's present, a little ahead of it. */
#ifndef PONG_APP_MATCH_SHARED_H
#define PONG_APP_MATCH_SHARED_H

#include "app/match/playback.h"
#include "net/peer.h"

enum { PRESENT_OBSERVER_COUNT = 4 };

/* What follows the present. It must stay where it is during the match. */
typedef struct {
    Observer all[PRESENT_OBSERVER_COUNT];
} PresentObservers;

/* Starts the peer's match, in a playback that has been set up for it and is not being watched. */
void playback_begin_online(Playback *playback, Peer *peer, PresentObservers *observers);

/* As playback_advance, but `after` follows each confirmed tick, and cannot stop the next. */
void playback_advance_online(Playback *playback, Peer *peer, double seconds, AfterTick after,
                             FrameBudget *budget);

#endif
