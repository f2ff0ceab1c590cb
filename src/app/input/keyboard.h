/* The keyboard. Keys are bound by position, and labelled by the user's layout. */
#ifndef PONG_APP_INPUT_KEYBOARD_H
#define PONG_APP_INPUT_KEYBOARD_H

#include "app/input/command.h"
#include "config/options.h"
#include "view/draw/canvas.h"

/* Built from events, because a tap between two polls never shows in SDL's own key state. */
typedef struct {
    bool for_four; /* in doubles. At other times the keys of p3 and p4 are not bound */
    bool held[KEY_CODE_LIMIT];
    bool tapped[KEY_CODE_LIMIT]; /* pressed since the last tick read the keys */
} Keyboard;

Command keyboard_event(Keyboard *keyboard, const Preferences *prefs,
                       const SDL_KeyboardEvent *event);

bool keyboard_is_bound(const Keyboard *keyboard, const Preferences *prefs, int code);

/* Does the shortcut for this letter, from 'a' to 'z', work? Not if a player has bound its key. */
bool keyboard_has_shortcut(const Keyboard *keyboard, const Preferences *prefs, char letter);

Input keyboard_input(const Keyboard *keyboard, const Preferences *prefs, int seat);

/* Call this once a tick has read the taps. */
void keyboard_forget_taps(Keyboard *keyboard);

/* Writes the label that the user's layout has for a key. */
void keyboard_label(Canvas *canvas, int code, char out[NUMBER_SIZE]);

/* Why a key cannot be bound, in the user's terms, or NULL if it can. */
const char *keyboard_refusal(int code);

#endif
