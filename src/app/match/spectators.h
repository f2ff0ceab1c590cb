/* What the screens of an online match need to know and say about its spectators. */
#ifndef PONG_APP_MATCH_SPECTATORS_H
#define PONG_APP_MATCH_SPECTATORS_H

#include "app/common/menu.h"
#include "app/match/current.h"

/* Is it an online match at which this end is only a spectator? */
static inline bool current_is_spectating(const CurrentMatch *current) {
    return current->peer && current->peer->is_spectator;
}

/* How many watch, in words that last until the next call; or NULL if nobody does. */
const char *spectators_text(const Peer *peer);

/* The button that says so, and leads a player to the link to watch by. */
MenuItem spectators_item(const Peer *peer);

#endif
