/* The lobby, where the two online players see the arena, the rules and the round trip, and say when
   they are ready. Either can change the arena; only the host can change the rules. The navigator
   uses these functions to make such changes from other screens. */
#ifndef PONG_APP_ONLINE_LOBBY_SCREEN_H
#define PONG_APP_ONLINE_LOBBY_SCREEN_H

#include "app/common/screen.h"

/* Asks the other end for a rematch, or for a match in the next arena. */
void lobby_ask_for_match(const Context *context, bool in_next_arena);

/* If this end is the host, offers the guest the arena that the options name. */
void lobby_offer_chosen_arena(const Context *context);

/* If this end is the host and the guest has picked an arena, makes that the host's chosen arena. */
void lobby_adopt_offered_arena(const Context *context);

#endif
