/* What commands do to a menu. */
#ifndef PONG_APP_SCREENS_MENU_MENU_INPUT_H
#define PONG_APP_SCREENS_MENU_MENU_INPUT_H

#include "app/screens/menu/menu.h"

/* Moves the focus, or acts on an item. False if nothing has changed. */
bool menu_command(const Menu *menu, Sound *sound, Command command);

#endif
