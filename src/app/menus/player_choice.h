/* The stepper that chooses who moves a paddle, on the title and for doubles. */
#ifndef PONG_APP_MENUS_PLAYER_CHOICE_H
#define PONG_APP_MENUS_PLAYER_CHOICE_H

#include "app/common/menu.h"

/* The players of a match that is yet to start. The roster has their names. */
typedef struct {
    PlayerKind *who; /* borrowed */
    int count;
} LineUp;

/* Steps through a person, the computer's levels from `first_level` on, any other kind of player
   that a flag has named, and the remembered people. So the first of those is one step back. */
void line_up_step(LineUp line_up, Context *context, int player, int first_level, int step);

/* Makes a person of each player who has just been given a name, on any screen. Returns
 * whether that changed anybody. */
bool line_up_follow_names(LineUp line_up, Context *context);

/* Adds `item` in the side's colour, with a value such as "Ann: W S". */
void line_up_add_stepper(LineUp line_up, const Context *context, Menu *menu, Rect place, int player,
                         MenuItem item);

/* "Left player" or the like; for p3 and p4, "Left forward". */
const char *player_label(const Context *context, int player);

/* "Back" or "Forward", in doubles. */
const char *doubles_role_name(bool is_forward);

#endif
