/* Options that the player changes in a menu: each takes effect, and is saved, at once. */
#ifndef PONG_APP_PREFS_H
#define PONG_APP_PREFS_H

#include "app/screens/menu.h"
#include "config/options.h"

/* Saves these options as they now are. A failure gives a notice, and the game goes on. */
void prefs_save(App *app, OptionSet changed);

/* Moves a switch, choice or number one step along. */
void prefs_adjust(App *app, int id, int step);

/* Adds `item` to a menu, showing and adjusting its option. */
void prefs_add(Menu *menu, const App *app, Item item);

#endif
