/* Where two people who are apart see the arena, the rules and the round trip, and say when they are
   ready. Either can change the arena, and the host the rules. */
#ifndef PONG_APP_ONLINE_LOBBY_SCREEN_H
#define PONG_APP_ONLINE_LOBBY_SCREEN_H

#include "app/common/screen.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

/* Where the parts of the lobby go, in a window of any shape. */

enum { LOBBY_STEPPERS = 3 };

typedef struct {
    Rect heading; /* empty if there is no room for one */
    Rect card, players, rules, round_trip, ready, leave;
    Rect steppers[LOBBY_STEPPERS];
    double text_size; /* of the rules */
} LobbyLayout;

/* Asks the other end for a rematch, or for a match in the next arena. */
void lobby_ask_for_match(const Context *context, bool in_next_arena);

/* If this end is hosting, it offers the arena that the options name. */
void lobby_offer_chosen_arena(const Context *context);

/* A host's own choice of arena becomes the one that the guest has made, if any. */
void lobby_adopt_offered_arena(const Context *context);

#endif
