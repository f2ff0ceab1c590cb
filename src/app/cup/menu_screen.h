/* The lists and questions about a cup. They are one screen, which ACTION_CUP_MENU opens. */
#ifndef PONG_APP_CUP_MENU_SCREEN_H
#define PONG_APP_CUP_MENU_SCREEN_H

#include "app/common/menu.h"

typedef enum {
    CUP_MENU_RULES, /* for a cup that has not started */
    CUP_MENU_REPLACE,
    CUP_MENU_MORE,
    CUP_MENU_STEPS, /* lists the results that can be taken back */
    CUP_MENU_STEP,  /* asks before taking one back */
    CUP_MENU_DROP,  /* lists the players, one of whom is leaving */
    CUP_MENU_END
} CupMenu;

/* Starts the cup that has been entered; or if that would replace an unfinished one, asks. */
Action cup_start_or_ask(const Context *context);

/* Goes on with the saved cup. It is a MenuItem's `decide`, whose `self` is the Context. */
Action cup_go_on(void *context, int id);

#endif
