/* Asks for a line of text, as a Prompt describes it. The text can be typed or pasted, or picked on
   the screen's keyboard with a controller, the mouse or a finger.

   In a browser, driver_web.c lays a real text field over this one, and keeps the two alike. The
   screen's keyboard is then shown only to a controller, as a phone brings up its own. */
#ifndef PONG_APP_COMMON_TYPING_SCREEN_H
#define PONG_APP_COMMON_TYPING_SCREEN_H

#include "app/common/screen_keys.h"

typedef struct {
    Context *context;
    Prompt prompt;
    TextField field;
    bool has_keyboard;
    ScreenKeys keys;
    bool was_clicked; /* the last command was a click, which may have taken the focus */
} TypingScreen;

/* Where the field is, in window units. */
Rect typing_field_place(const TypingScreen *screen);

#endif
