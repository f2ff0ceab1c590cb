/* Where the parts of the lobby go, in a window of any shape. */
#ifndef PONG_APP_SCREENS_ONLINE_LOBBY_LAYOUT_H
#define PONG_APP_SCREENS_ONLINE_LOBBY_LAYOUT_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

enum { LOBBY_STEPPERS = 3 };

typedef struct {
    Rect heading; /* empty if there is no room for one */
    Rect card, players, rules, round_trip, ready, leave;
    Rect steppers[LOBBY_STEPPERS];
    double text_size; /* of the rules */
} LobbyLayout;

LobbyLayout lobby_layout(Canvas *canvas, const char *rules, bool has_steppers);

#endif
