/* Combines the keyboard, the controllers, the mouse, touch and phones into one Input for each
   player. Call controls_attach for each new match before reading anything. */
#ifndef PONG_APP_INPUT_CONTROLS_H
#define PONG_APP_INPUT_CONTROLS_H

#include "app/input/keyboard.h"
#include "app/input/pads.h"
#include "app/input/pointers.h"

/* A phone's hold on a player. app/phones/ writes what the fingers do, and takes the buzz. */
typedef struct {
    bool steers; /* a finger has moved, since a menu or a key */
    Vec2 target; /* in the court */
    bool is_pressed, has_tapped;
    double buzz_seconds;
} PhoneGrip;

/* Set `prefs` and `canvas`, and leave the rest zero. */
typedef struct {
    const Preferences *prefs; /* borrowed, for the keys as they are bound now */
    const Canvas *canvas;     /* borrowed, for where the court is */
    Keyboard keyboard;
    Pads pads;
    Pointers pointers;
    PhoneGrip phones[PLAYER_LIMIT];
    Device last_device; /* the device of the latest press */
    bool has_pointer; /* a mouse or a finger is in use, so buttons on the court are worth showing */

    /* These describe the match that controls_attach was last given. */
    Seating seating;
    const Session *session;
    const Arena *arena;
    Device devices[PLAYER_LIMIT]; /* the device that each person is using */
} Controls;

/* Makes `controls` the controller of each player who is a person, and detaches it from any
   earlier session. `controls` must outlive the session. */
void controls_attach(Controls *controls, Session *session);

/* Says whether a phone has this player. A new match begins with none. */
void controls_give_to_phone(Controls *controls, int player, bool has_phone);

/* Returns an observer that clears the taps after each tick, so that a tap counts once. */
Observer controls_observer(Controls *controls);

/* A player's input at this moment. An attached session calls this itself. */
Input controls_read(Controls *controls, const Match *match, int player);

/* Has the mouse taken over this player by only a click or a small move, without real steering? */
bool controls_mouse_is_only_nudged(const Controls *controls, int player);

/* Guesses the device that a person in this seat will use. `alone` is true if no other person plays.
 */
Device controls_likely_device(const Controls *controls, int seat, bool alone);

/* Handles a mouse or finger event, and returns the command that it means to a screen. */
Command controls_pointer_event(Controls *controls, const SDL_Event *event);

/* Records the device that a command came from. */
void controls_note_device(Controls *controls, Command command);

/* Stops the mouse, and any finger that has lifted, from steering. */
void controls_free_pointers(Controls *controls);

/* Drops the presses that no tick has seen. */
void controls_forget_taps(Controls *controls);

/* Call this as play starts, so that presses made in a menu move nobody. Keys and fingers that are
   still held keep steering. */
void controls_leave_menu(Controls *controls);

/* Releases every key, button and finger, as when the window loses the focus. */
void controls_release(Controls *controls);

/* Returns an observer that shakes the pad or phone of a person whose player hits, catches or
   smashes a ball, or concedes a goal. */
Observer controls_rumble_observer(Controls *controls);

#endif
