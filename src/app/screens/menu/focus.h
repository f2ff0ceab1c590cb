/* Where the keys take a menu's focus. */
#ifndef PONG_APP_SCREENS_MENU_FOCUS_H
#define PONG_APP_SCREENS_MENU_FOCUS_H

#include "app/screens/menu/menu.h"

/* Up and Down go through the items in order, but take a row of buttons as one. Left and Right go to
   the nearest item that way. Returns `from` if there is nowhere to go. */
int focus_move(const Menu *menu, int from, CommandType direction);

#endif
