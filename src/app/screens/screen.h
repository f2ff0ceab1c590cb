/* What a screen does. Each is one file, with a struct of its own for its state and for the few
   parts of the app that it borrows. Every hook is given that struct as `self`, and is optional.

   `command`, `update` and a menu's items may navigate: the new screen is entered when they return.
   The others must not. */
#ifndef PONG_APP_SCREENS_SCREEN_H
#define PONG_APP_SCREENS_SCREEN_H

#include "app/screens/menu/menu.h"
#include "app/screens/navigation.h"

typedef struct {
    bool is_submenu;    /* it closes on Esc */
    bool has_shortcuts; /* a browser lends it Tab, and an editor's keys such as Ctrl+S */
    /* Called as it opens, but not on coming back to it. */
    void (*enter)(void *self);
    /* Lets time pass, and returns true if the picture may have changed. */
    bool (*update)(void *self, double seconds);
    /* Lists and places its menu's items, afresh whenever they are needed. */
    void (*list)(void *self, Menu *menu);
    /* Draws what lies behind the menu, in place of the wallpaper. */
    void (*draw)(void *self, Canvas *canvas);
    /* Draws into the menu's tiles. */
    void (*draw_tiles)(void *self, const Menu *menu);
    /* For a screen on which only a demo moves by itself: draws that again, over the last frame. */
    void (*draw_demo)(void *self, Canvas *canvas);
    /* Sees a command before the menu does, and returns true if it has dealt with it. */
    bool (*command)(void *self, Command command);
    /* Takes text, in UTF-8. Only a screen that has this is sent any. */
    void (*type)(void *self, const char *text);
    /* While true, it also gets the commands that mean the same everywhere else, such as mute. */
    bool (*wants_every_key)(const void *self);
} Screen;

#endif
