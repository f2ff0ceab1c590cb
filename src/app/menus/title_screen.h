/* The first screen: what to play, where and with whom, while two bots show the arena. The
   navigator opens it as SCREEN_TITLE, and passes its state to the functions below. */
#ifndef PONG_APP_MENUS_TITLE_SCREEN_H
#define PONG_APP_MENUS_TITLE_SCREEN_H

#include "app/match/match_card.h"

typedef struct {
    Context *context;
    bool has_opened; /* `who` is set from the options only the first time */
    PlayerKind who[SIDES];
    int first_level; /* the computer's difficulty last played, which the menu offers first */
    Playback demo;
    Scene thumbnail; /* reused to draw each thumbnail */

    /* Texts that the menu borrows. */
    char goal[RULES_TEXT_SIZE];
} TitleScreen;

/* Starts the match that the title shows; or if its arena is broken, says why not. */
Action title_play(TitleScreen *screen);

/* Puts a link to the game that the title shows on the clipboard. */
void title_copy_link(const TitleScreen *screen);

/* Sets `who` from the options again. */
void title_take_players(TitleScreen *screen);

/* Restarts the demo, in the arena that is now chosen. */
void title_restart_demo(TitleScreen *screen);

#endif
