/* Every input device together, in any mix. */
#ifndef PONG_APP_INPUT_CONTROLS_H
#define PONG_APP_INPUT_CONTROLS_H

#include "app/input/keyboard.h"
#include "app/input/pads.h"
#include "app/input/pointers.h"

typedef struct {
    Keyboard keyboard;
    Pads pads;
    Pointers pointers;
} Controls;

/* Does the keyboard half or controller of `seat` move `side`? A lone person may use either. */
bool controls_reach(const Session *session, int seat, int side);

/* Sets the input of each side that a person plays. It uses up the taps. */
void controls_read(Controls *controls, const Options *options, const Session *session,
                   Input inputs[SIDES]);

/* Drops the presses that no tick has seen. */
void controls_forget_taps(Controls *controls);

/* What was pressed or clicked in a menu moves nobody. Keys that are still held do. */
void controls_leave_menu(Controls *controls);

/* Lets go of everything, as when the window loses the focus. */
void controls_release(Controls *controls);

#endif
