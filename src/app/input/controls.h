/* Every input device together, in any mix. */
#ifndef PONG_APP_INPUT_CONTROLS_H
#define PONG_APP_INPUT_CONTROLS_H

#include "app/input/keyboard.h"
#include "app/input/pads.h"
#include "app/input/pointers.h"

/* Set `prefs` and `canvas`, and leave the rest zero. */
typedef struct {
    const Preferences *prefs; /* borrowed, for the keys as they are bound now */
    const Canvas *canvas;     /* borrowed, for where the court is */
    Keyboard keyboard;
    Pads pads;
    Pointers pointers;
    Device last_device; /* that anybody pressed */
    bool has_pointer; /* a mouse or a finger is in use, so buttons on the court are worth showing */

    /* Of the match that they are attached to. */
    Seating seating;
    const Arena *arena;
    Device devices[SIDES]; /* that each person is using */
} Controls;

/* Becomes the controller of each side that a person plays, in place of any earlier session's. It
   must outlive the session. */
void controls_attach(Controls *controls, Session *session);

/* For the ticks that read them, so that a tap is used once. */
Observer controls_observer(Controls *controls);

/* What a side holds now. A session reads this for itself. */
Input controls_read(Controls *controls, const Match *match, int side);

/* Has the mouse taken this player by a click or a nudge, without anybody having steered with it? */
bool controls_mouse_is_only_nudged(const Controls *controls, int side);

/* What a person on this side will probably use, with another person or `alone`. */
Device controls_likely_device(const Controls *controls, int side, bool alone);

/* For a mouse or finger event. */
Command controls_pointer_event(Controls *controls, const SDL_Event *event);

/* Takes note of the device that a command came from. */
void controls_note_device(Controls *controls, Command command);

/* The mouse lets go of its player, and so does a finger that has lifted. */
void controls_free_pointers(Controls *controls);

/* Drops the presses that no tick has seen. */
void controls_forget_taps(Controls *controls);

/* What was pressed or clicked in a menu moves nobody. Keys and fingers that are still held do. */
void controls_leave_menu(Controls *controls);

/* Lets go of everything, as when the window loses the focus. */
void controls_release(Controls *controls);

/* Shakes the pad of a person whose player hits, catches or smashes a ball, or lets in a goal. */

typedef struct {
    Pads *pads; /* borrowed, as the arena is */
    const Arena *arena;
    Seating seating;
} Rumble;

Observer rumble_observer(Rumble *rumble);

#endif
