/* The first screen: what to play, where and with whom, while two bots show the arena. */
#ifndef PONG_APP_MENUS_TITLE_SCREEN_H
#define PONG_APP_MENUS_TITLE_SCREEN_H

#include "app/match/current.h"
#include "app/match/match_card.h"

typedef struct {
    Context *context;
    bool has_opened;
    PlayerKind who[SIDES];
    int first_level; /* of those that a player steps through: the one last played */
    Playback demo;
    Scene thumbnail; /* each in turn, as it is drawn */
    char goal[RULES_TEXT_SIZE];
    char beaten[NUMBER_SIZE];
    char next_page_label[NUMBER_SIZE];
} TitleScreen;

/* Puts a link to the game that the title shows on the clipboard. */
void title_copy_link(const TitleScreen *screen);

/* Starts the bots afresh, in the arena now chosen. */
void title_restart_demo(TitleScreen *screen);

#endif
