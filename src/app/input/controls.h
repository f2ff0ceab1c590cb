/* Every input device together, in any mix. */
#ifndef PONG_APP_INPUT_CONTROLS_H
#define PONG_APP_INPUT_CONTROLS_H

#include "app/input/keyboard.h"
#include "app/input/pads.h"
#include "app/input/pointers.h"

/* Set `prefs`, and leave the rest zero. */
typedef struct {
    const Preferences *prefs; /* borrowed, for the keys as they are bound now */
    Keyboard keyboard;
    Pads pads;
    Pointers pointers;

    /* Of the match that they are attached to. */
    Seating seating;
    const Arena *arena;
} Controls;

/* Becomes the controller of each side that a person plays, in place of any earlier session's. It
   must outlive the session. */
void controls_attach(Controls *controls, Session *session);

/* Drops the presses that no tick has seen. */
void controls_forget_taps(Controls *controls);

/* What was pressed or clicked in a menu moves nobody. Keys that are still held do. */
void controls_leave_menu(Controls *controls);

/* Lets go of everything, as when the window loses the focus. */
void controls_release(Controls *controls);

#endif
