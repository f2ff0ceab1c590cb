/* What a screen does. Each is one file, with a struct of its own for its state and for the few
   parts of the app that it borrows. Every hook is given that struct as `self`.

   `command`, `update` and a menu's items may navigate: the new screen is entered when they return.
   `enter`, `list` and `draw` must not. */
#ifndef PONG_APP_SCREENS_SCREEN_H
#define PONG_APP_SCREENS_SCREEN_H

#include "app/screens/menu.h"

typedef struct {
    /* It closes on Esc, and has no `update` or `draw`: the base screen goes on behind it. */
    bool is_submenu;
    /* Lets time pass, and returns true if the picture may have changed. Optional, as are all but
       `draw`. */
    bool (*update)(void *self, double seconds);
    /* Draws all but the menu. */
    void (*draw)(void *self, Canvas *canvas);
    /* Called as it opens, but not on coming back to it. */
    void (*enter)(void *self);
    /* Lists its menu's items, afresh whenever they are needed. */
    void (*list)(void *self, Menu *menu);
    /* Sees a command before the menu does, and returns true if it has dealt with it. */
    bool (*command)(void *self, Command command);
    /* While true, it also gets the commands that mean the same everywhere else, such as mute. */
    bool (*wants_every_key)(const void *self);
} Screen;

#endif
