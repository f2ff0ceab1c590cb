/* The first screen: what to play, where and with whom, while two bots show the arena. */
#ifndef PONG_APP_MENUS_TITLE_SCREEN_H
#define PONG_APP_MENUS_TITLE_SCREEN_H

#include "app/match/match_card.h"

typedef struct {
    Context *context;
    bool has_opened;
    PlayerKind who[SIDES];
    int first_level; /* the level last played, which the player steppers offer first */
    Playback demo;
    Scene thumbnail; /* reused to draw each thumbnail */

    /* Texts that the menu borrows. */
    char goal[RULES_TEXT_SIZE];
    char beaten[NUMBER_SIZE];
    char next_page_label[NUMBER_SIZE];
} TitleScreen;

/* Puts a link to the game that the title shows on the clipboard. */
void title_copy_link(const TitleScreen *screen);

/* Restarts the demo, in the arena that is now chosen. */
void title_restart_demo(TitleScreen *screen);

#endif
