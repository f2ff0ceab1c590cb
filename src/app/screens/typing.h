/* Asks for a line of text. It can be typed or pasted, or picked letter by letter with a controller,
   the mouse or a finger. */
#ifndef PONG_APP_SCREENS_TYPING_H
#define PONG_APP_SCREENS_TYPING_H

#include "app/screens/screen.h"

enum { TYPING_SIZE = 512 };

typedef struct {
    const char *heading; /* a few words, which must outlive the screen */
    size_t limit;        /* in bytes, under TYPING_SIZE */
    /* Called for Done, once the screen has closed, and not for Cancel. The text is UTF-8 with no
       control characters and no spaces at its ends. It may be empty. */
    void (*done)(void *context, const char *text);
    void *context;
} Prompt;

typedef struct {
    Navigation *navigation;
    Prompt prompt;
    char text[TYPING_SIZE];
    bool is_offered; /* the text is still the one that it opened with, which typing replaces */
    bool capital;    /* for the next letter that is picked */
} TypingScreen;

extern const Screen TYPING_SCREEN;

/* Opens it over the top screen, with a copy of `text` on offer. */
void typing_open(TypingScreen *screen, Prompt prompt, const char *text);

#endif
