/* The screens. Each is one file, and says only how it differs from a plain menu. */
#ifndef PONG_APP_SCREENS_SCREEN_H
#define PONG_APP_SCREENS_SCREEN_H

#include "app/screens/menu.h"

typedef struct {
    /* Lists its items. NULL for a screen with no menu. */
    void (*list)(App *app, Menu *menu);
    /* Sees a command before the menu does, and returns true if it has dealt with it. */
    bool (*command)(App *app, Command command);
    /* Lets time pass, and returns true if the picture may have changed. */
    bool (*update)(App *app, double seconds);
    /* Draws all but the menu. */
    void (*draw)(App *app);
} Screen;

extern const Screen TITLE_SCREEN, PLAY_SCREEN, PAUSE_SCREEN, REPLAY_SCREEN, RESULT_SCREEN,
    SETTINGS_SCREEN, KEYS_SCREEN;

/* Shows the title screen, with the item that the flags ask for selected. */
void title_open(App *app);

/* Starts the bots behind the title afresh, in the arena now chosen. */
void title_restart_demo(App *app);

/* Replays the last point, if there has been one. */
void replay_open(App *app);

void settings_open(App *app);

/* For a menu that is opened from another: it closes on Esc, and the first screen shows behind. */
bool submenu_command(App *app, Command command);
bool submenu_update(App *app, double seconds);
void submenu_draw(App *app);

#endif
